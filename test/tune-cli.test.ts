import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FEATURES } from "stackwise/ai";
import { expect, test, vi } from "vitest";
import { commandLine } from "./cli.ts";

const CONFIG = {
  version: 1,
  decks: ["aggro", "tokens", "ramp"],
  heldOut: ["ramp"],
  fit: { games: 200, heldOutGames: 20, units: 2, export: true },
  spsa: { agent: "playout", parameters: ["policy.aggression"], iterations: 3, pairs: 2 },
  check: { agent: "playout", games: 4 },
};

const golden = (name) => readFileSync(new URL(`../app/src/${name}`, import.meta.url), "utf8");

test("sprt gives the same result on any number of workers", async () => {
  const { json } = commandLine();
  const args = ["sprt", "--agent", "playout", "--opponent", "random", "--decks", "aggro", "tokens", "--workers"];
  const [one, two] = [await json([...args, "1"]), await json([...args, "2"])];
  expect(one.verdict).toBe("H1");
  expect(two).toMatchObject({ games: one.games, llr: one.llr, signature: one.signature });
});

test("sprt scores each folder apart", async () => {
  const { home, json, run, write } = commandLine();
  for (const folder of ["bears", "lands"]) mkdirSync(join(home, folder));
  write("bears/a.txt", "24 Forest\n36 Grizzly Bears\n");
  write("lands/a.txt", "60 Forest\n");
  const args = ["sprt", "--agent", "playout", "--opponent", "random", "--games", "40", "--workers", "1"];
  const byFolder = [...args, "--decks", "bears", "lands", "--by-folder"];
  const { groups, score } = await json(byFolder);
  const [bears, lands] = groups;
  expect(bears.games + lands.games).toBe(40);
  expect((bears.games * bears.score + lands.games * lands.score) / 40).toBeCloseTo(score);
  expect((await run(byFolder)).stdout).toMatch(new RegExp(`^lands: .* in ${lands.games} games$`, "m"));
});

test("a run that was killed ends with the same files as one that was not", async () => {
  const { home, json, run, start, write } = commandLine();
  const read = (...path) => readFileSync(join(home, ...path), "utf8");
  const args = (out) => ["tune", "run.json", "--workers", "1", "--out", out];
  write("run.json", JSON.stringify(CONFIG));
  const whole = await json(args("whole"));
  expect(whole).toMatchObject({
    resumed: false,
    fit: { games: 200, errors: 0 },
    spsa: { games: 12 },
    check: { games: 4 },
  });

  const killed = start(args("killed"));
  await vi.waitUntil(() => existsSync(join(home, "killed/self-play.jsonl")), { timeout: 60_000, interval: 5 });
  await killed.stop("SIGKILL");
  await run(args("killed"));
  for (const file of ["weights.json", "self-play.jsonl", "report.html"])
    expect(read("killed", file) === read("whole", file), file).toBe(true);

  const games = read("whole/self-play.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(games).toHaveLength(200);
  expect(new Set(games.flatMap(({ decks }) => decks)).size).toBe(2);
  const stored = JSON.parse(golden("tune/golden/self-play-v1.jsonl"));
  const shapeOf = (game) => [game, game.positions[0], game.positions[0].players[0]].map(Object.keys);
  expect(shapeOf(games[0])).toEqual(shapeOf(stored));
  expect(games[0].positions[0].players[0].features).toHaveLength(FEATURES.length);
  expect(
    await json(["match", "aggro", "ramp", "--games", "1", "--agent", "easy,weights=whole/weights.json"]),
  ).toMatchObject({ games: 1, errors: 0 });

  write("run.json", JSON.stringify({ ...CONFIG, seed: 2 }));
  expect(await run(args("whole"))).toMatchObject({ code: 2, stderr: expect.stringContaining("other settings") });
});

test.each([
  [{ fit: { gmes: 5 } }, "run.json, fit.gmes: unknown field"],
  [{ spsa: { parameters: ["search.laps"] } }, "spsa.agent: this agent does not search"],
  [{ heldOut: ["aggro", "tokens", "ramp"] }, "every deck is held out"],
  [{ version: 2 }, "a newer stackwise reads it"],
])("a bad config is refused: %j", async (change, message) => {
  const { run, write } = commandLine();
  write("run.json", JSON.stringify({ ...CONFIG, ...change }));
  expect(await run(["tune", "run.json"])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("a stored network still gives the same chance of winning", async () => {
  const { json, run, write } = commandLine();
  const stored = golden("weights/golden/network-v1.json");
  write("position.json", JSON.stringify({ players: [{ life: 12 }, { life: 9 }] }));
  write("stored.json", stored);
  write("ragged.json", stored.replace("[0.1, 0]", "[0.1]"));
  const { candidates } = await json(["decide", "position.json", "--agent", "greedy,weights=stored.json"]);
  expect(candidates[0].winProbability).toBeCloseTo(
    1 / (1 + Math.exp(-(0.1 * (12 - 9) + 0.5 * (0.1 + 0.05 * 12) - 0.02 * 9))),
  );
  expect((await run(["decide", "position.json", "--agent", "greedy,weights=ragged.json"])).stderr).toContain(
    "as long as bias",
  );
});
