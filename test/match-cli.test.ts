import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterEach, expect, test, vi } from "vitest";
import { commandLine } from "./cli.ts";

const RED = "16 Mountain\n12 Raging Goblin\n12 Shock\n\nSideboard\n4 Lightning Bolt\n";
const QUICK = ["--agent", "random", "--workers", "1"];
const words = (text: string) => [...text.split(" "), ...QUICK];
const read = (home: string, file: string) => readFileSync(join(home, file), "utf8");
const untimed = ({ seconds: _s, msPerDecision: _m, resumed: _r, ...totals }) => totals;

afterEach(() => vi.unstubAllEnvs());

/** A command line in whose worker threads `fault` runs at the given call of a function that every move's hash uses. */
function faultyCommandLine(call: number, fault: string) {
  const { home, write } = commandLine();
  write(
    "fault.cjs",
    `let calls = 0; const imul = Math.imul;
     if (!require("node:worker_threads").isMainThread) Math.imul = (a, b) => { if (++calls === ${call}) ${fault}; return imul(a, b); };`,
  );
  vi.stubEnv("NODE_OPTIONS", `--require ${join(home, "fault.cjs")}`);
  const faulty = commandLine();
  vi.unstubAllEnvs();
  return faulty;
}

test("match gives every field, and --game plays one of its games alone", async () => {
  const { json } = commandLine();
  const all = await json(words("match aggro tokens --games 3 --log"));
  expect(all).toMatchObject({ games: 3, draws: 0, capped: 0, errors: 0, signature: expect.stringMatching(/^\w{16}$/) });
  for (const value of [all.turns, all.spells, all.seconds, all.interval[1], ...all.msPerDecision])
    expect(value).toBeGreaterThan(0);
  const third = await json(words("match aggro tokens --game 3 --log"));
  expect(third.log).toEqual(all.log.slice(all.log.indexOf("Game 3")));
  expect(third.log).toContainEqual(expect.stringMatching(/ wins in turn \d+/));
});

test("an engine error exits 1, loses no other game, and comes with the command that replays it", async () => {
  const { run } = faultyCommandLine(1500, "throw new Error('boom')");
  const { code, stdout, stderr } = await run(words("match aggro tokens --games 30 --seed 9 --json"));
  const { games, wins, errors, failures } = JSON.parse(stdout);
  expect([code, games, errors, wins[0] + wins[1]]).toEqual([1, 30, 1, 29]);
  expect(stderr).toContain(failures[0].command);
  const again = await commandLine().json(failures[0].command.split(" ").slice(1));
  expect([again.log[0], again.seed]).toEqual([`Game ${failures[0].game}`, 9]);
});

test("a worker that dies is replaced, and its games are played again", async () => {
  const args = words("match aggro tokens --games 30");
  const survived = await faultyCommandLine(6000, "process.exit(3)").json(args);
  expect(untimed(survived)).toEqual(untimed(await commandLine().json(args)));
  const doomed = await faultyCommandLine(1, "process.exit(3)").json(words("match aggro tokens --games 1"));
  expect(doomed.failures[0].error).toMatch(/exited with code: 3/);
});

test("a run that is killed and resumed equals one that was not", async () => {
  const { home, start, json, run } = commandLine();
  const args = words("tournament aggro tokens ramp --best-of 3 --games 120");
  const first = start([...args, "--out", "killed"]);
  await vi.waitUntil(
    () => existsSync(join(home, "killed/games.jsonl")) && read(home, "killed/games.jsonl").length > 9999,
    60_000,
  );
  expect((await first.stop("SIGKILL")).stdout).toBe("");
  const [resumed, whole] = await Promise.all(["killed", "whole"].map((out) => json([...args, "--out", out])));
  expect(resumed.resumed).toBeGreaterThan(0);
  expect(untimed(resumed)).toEqual(untimed(whole));
  for (const file of ["games.csv", "report.html"])
    expect(read(home, `killed/${file}`)).toBe(read(home, `whole/${file}`));

  const other = await run([...args, "--out", "killed", "--seed", "2"]);
  expect([other.code, other.stderr]).toEqual([2, expect.stringContaining("differs in its seed")]);
  expect((await json(["replay", "killed", "--game", "362"])).seats.map(({ deck }) => deck)).toEqual(["aggro", "ramp"]);
});

test("a folder's unplayable decks are all named, and a deck's name stays text in the report and the CSV", async () => {
  const { home, write, run, json } = commandLine();
  mkdirSync(join(home, "field"));
  const name = `=1+1,"<img src=x>`;
  for (const [file, text] of Object.entries({
    [`${name}.txt`]: RED,
    "red.txt": RED,
    "a.txt": "60 Nope",
    "b.txt": "60 Nor",
    "notes.md": "hi",
  }))
    write(`field/${file}`, text);
  const args = words("tournament field --gauntlet field/red.txt --games 2");
  const refused = await run(args);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringMatching(/a\.txt, line 1.*b\.txt, line 1/s)]);
  expect((await json([...args, "--skip-unplayable", "--out", "out"])).decks).toEqual(["red", name]);
  expect(parse(read(home, "out/games.csv"), { columns: true })[0].deckB).toBe(`'${name}`);
  expect(read(home, "out/report.html")).toContain("&lt;img src=x&gt;");
  expect(read(home, "out/report.html")).toMatch(/red scores [\d.]+% against the field \(95% interval/);
  expect(read(home, "out/report.html")).not.toMatch(/<img|<script|https?:/);
});

test("compare follows each version's sideboard plan, and --goldfish gives the winning turns", async () => {
  const { home, write, json, run } = commandLine();
  write("old.txt", RED);
  write("new.txt", RED);
  write("plans.txt", "[new vs tokens]\n+4 Lightning Bolt\n-4 Shock\n");
  const compared = await json(
    words("compare old.txt new.txt tokens --games 6 --best-of 3 --plans plans.txt --out out"),
  );
  expect(compared).toMatchObject({
    versions: ["old", "new"],
    opponents: [{ deck: "tokens" }],
    matches: { played: 12 },
  });
  write("cut.txt", RED.replace("12 Shock", "10 Shock\n2 Blaze"));
  expect((await run(words("compare old.txt cut.txt tokens --games 2"))).stdout).toContain("+2 Blaze, -2 Shock");
  const { decks } = JSON.parse(read(home, "out/summary.json")).insights;
  const withBolt = decks.filter(({ cards }) =>
    cards.some(({ name, drawn }) => name === "Lightning Bolt" && drawn.games > 0),
  );
  expect(withBolt.map(({ deck }) => deck)).toEqual(["new"]);
  const { goldfish } = await json(words("match aggro --goldfish --games 20"));
  expect(goldfish.turns.reduce((sum, { games }) => sum + games, goldfish.notWon)).toBe(20);
  expect(goldfish.median).toBeGreaterThan(2);
});

test("an agent's weights reach the workers, and a mistyped one is refused", async () => {
  const { write, run, json } = commandLine();
  const golden = readFileSync(new URL("../app/src/weights/golden/weights-v1.json", import.meta.url), "utf8");
  write("bold.json", golden);
  write("typo.json", golden.replace("aggression", "agression"));
  const args = (agent) => [..."match aggro tokens --games 4 --workers 1 --agent".split(" "), agent];
  const [plain, bold] = await Promise.all(["greedy", "greedy,weights=bold.json"].map((agent) => json(args(agent))));
  expect([bold.games, bold.signature === plain.signature]).toEqual([4, false]);
  expect((await run(args("greedy,weights=typo.json"))).stderr).toContain("typo.json, weights.policy.agression");
});

test("a replay file is told as it was written, whatever the rules have become", async () => {
  const { run, write } = commandLine();
  const stored = JSON.parse(readFileSync("app/src/results/golden/replay-v2.json", "utf8"));
  write("game.json", JSON.stringify({ ...stored, start: { ...stored.start, seed: 999 } }));
  const { turns } = stored.told;
  const text = (lines) => `${lines.flat().join("\n")}\n`;
  expect(await run(["replay", "game.json"])).toMatchObject({ code: 0, stdout: text(turns.map(({ lines }) => lines)) });
  expect((await run(["replay", "game.json", "--turn", "999"])).stdout).toBe(
    text([turns.at(-2).board, turns.at(-1).lines]),
  );
  const stepped = await run(["replay", "game.json", "--step"], "3\nb\nq\n");
  for (const lines of [turns[3].lines, turns[3].board]) expect(stepped.stdout).toContain(text(lines));
  expect(stepped.stdout).not.toContain("Turn 4");
});
