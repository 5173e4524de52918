import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InsightReader, Standings } from "stackwise/ai";
import { expect, onTestFinished, test } from "vitest";
import { readReplay, replayFileText } from "../replay/file.ts";
import { linesOf, retell } from "../replay/retelling.ts";
import { ResultsFolder } from "./folder.ts";
import { openOutputs } from "./outputs.ts";
import { readRunFile, runFileText } from "./run-file.ts";

/** These files are never written again: every later version must read them. */
const golden = (name) => fileURLToPath(new URL(`golden/${name}`, import.meta.url));
/** Two best-of-threes. */
const GOLDEN = golden("v1");
const read = (...path) => readFileSync(join(...path), "utf8");
const run = await readRunFile(join(GOLDEN, "run.json"));

function copyOfGolden() {
  const folder = mkdtempSync(join(tmpdir(), "stackwise-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(GOLDEN, "games.jsonl"), join(folder, "games.jsonl"));
  writeFileSync(join(folder, "run.json"), runFileText(run));
  return folder;
}

test("a run's file is written as before", () => {
  expect(JSON.parse(runFileText(run))).toEqual({
    ...JSON.parse(read(GOLDEN, "run.json")),
    stackwise: expect.any(String),
  });
});

test("stored games give the same lines, CSV and summary as before", async () => {
  const out = copyOfGolden();
  const rounds = [];
  const insights = new InsightReader(run);
  const standings = new Standings(run, [insights, { add: (played) => rounds.push(played) }]);
  await (await openOutputs({ out }, standings)).finish({
    ...standings.summary(),
    seed: 1,
    insights: insights.result(),
  });
  expect(JSON.parse(read(out, "summary.json"))).toEqual({ ...JSON.parse(read(GOLDEN, "summary.json")), seconds: 0 });
  expect(read(out, "games.csv")).toBe(read(GOLDEN, "games.csv"));

  rmSync(join(out, "games.jsonl"));
  (await ResultsFolder.open(out, new Standings(run))).append(rounds);
  for (const file of ["games.jsonl", "games.csv"]) expect(read(out, file)).toBe(read(GOLDEN, file));
});

test("a line or a best-of-three that a kill cut short is played again", async () => {
  const folder = copyOfGolden();
  const whole = read(folder, "games.jsonl");
  writeFileSync(join(folder, "games.jsonl"), whole.slice(0, -20));
  const standings = new Standings(run);
  await ResultsFolder.open(folder, standings);
  expect(standings.overall.rounds).toBe(1);
  expect(read(folder, "games.jsonl")).toBe(whole.slice(0, whole.indexOf('{"version":1,"game":4,')));
});

test("damaged, newer and foreign results are refused, and left as they are", async () => {
  const folder = copyOfGolden();
  const whole = read(folder, "games.jsonl");
  const refuses = async (text, message, asked = run) => {
    writeFileSync(join(folder, "games.jsonl"), text);
    await expect(ResultsFolder.open(folder, new Standings(asked))).rejects.toThrow(message);
    expect(read(folder, "games.jsonl")).toBe(text);
  };
  await refuses(whole.replace("\n", "\nx"), /games.jsonl, line 2: not valid JSON/);
  await refuses(whole.slice(whole.indexOf("\n") + 1), /line 1: expected game 1/);
  await refuses(whole.replace('"version":1', '"version":99'), /line 1: written in version 99/);
  await refuses(whole, /more games than this run/, { ...run, rounds: 1 });
  writeFileSync(join(folder, "run.json"), runFileText(run).replace(/\+\w+"/, '+0123456789ab"'));
  await refuses(whole, /differs in its version or build/);
  rmSync(join(folder, "run.json"));
  await refuses(whole, /already holds a games.jsonl/);
});

test("a second writer is noticed", async () => {
  const folder = copyOfGolden();
  const results = await ResultsFolder.open(folder, new Standings(run));
  results.append([]);
  appendFileSync(join(folder, "games.jsonl"), "{}\n");
  expect(() => results.append([])).toThrow(/another process/);
});

test.each([
  ["replay-v1.json", undefined],
  ["replay-v2.json", undefined],
  ["v1", 2],
  ["v2", 2],
])("%s still plays to its recorded end, and exports with named moves", async (name, game) => {
  const { told: _, ...replay } = await readReplay(golden(name), game);
  const { winner, turns } = replay.result;
  expect(linesOf(retell(replay).turns).at(-1)).toBe(`${replay.seats[winner].name} wins in turn ${turns}`);
  const exported = JSON.parse(replayFileText(replay));
  expect(exported).not.toHaveProperty("answers");
  expect(retell(exported)).toEqual({ ...exported.told, moves: exported.moves });
});

test("a game that no longer fits is told up to there, and then by its recorded moves", async () => {
  const replay = await readReplay(golden("v2"), 2);
  const at = replay.moves.findIndex(([turn, , , , , words]) => turn > 3 && words?.startsWith("cast"));
  const moves = replay.moves.with(at, [...replay.moves[at].slice(0, 5), "cast Black Lotus"]);
  const { turns, fault } = retell({ ...replay, moves });
  expect(fault).toMatch(/by turn \d+, the move "cast Black Lotus" cannot be made/);
  const lines = linesOf(turns);
  expect(lines.filter((line) => /^ {2}Turn/.test(line)).length).toBeGreaterThan(10);
  expect(lines.at(-1)).toBe(linesOf(retell(replay).turns).at(-1));

  const numbered = await readReplay(GOLDEN, 2);
  expect(retell({ ...numbered, answers: numbered.answers.with(9, [7, 7, 7]) }).fault).toMatch(/answer 10 does not fit/);
  await expect(readReplay(GOLDEN, 99)).rejects.toThrow(/no game 99/);
});
