import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InsightReader, Standings } from "stackwise/ai";
import { expect, onTestFinished, test } from "vitest";
import { readReplay, replayFileText } from "../replay/file.ts";
import { Retelling } from "../replay/retelling.ts";
import { retellFrom } from "../replay/step.ts";
import { ResultsFolder } from "./folder.ts";
import { openOutputs } from "./outputs.ts";
import { readRunFile, runFileText } from "./run-file.ts";

/** What version 1 of each format wrote for two best-of-threes. These files must stay readable. */
const GOLDEN = fileURLToPath(new URL("golden/v1", import.meta.url));
const REPLAY = fileURLToPath(new URL("golden/replay-v1.json", import.meta.url));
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
  await refuses(whole.replace('"version":1', '"version":2'), /line 1: written in version 2/);
  await refuses(whole, /more games than this run/, { ...run, rounds: 1 });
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

test("a replay is written as before, and still plays to its recorded end", async () => {
  const replay = await readReplay(REPLAY);
  expect(JSON.parse(replayFileText(await readReplay(GOLDEN, 2)))).toEqual(JSON.parse(read(REPLAY)));
  const { winner, turns } = replay.result;
  expect(new Retelling(replay).rest().at(-1)).toBe(`${replay.seats[winner].name} wins in turn ${turns}`);
  expect(retellFrom(replay, 3).next()[0]).toMatch(/^Turn 3/);
  expect(retellFrom(replay, 999).turn).toBe(turns);
  const cut = new Retelling({ ...replay, answers: replay.answers.slice(0, 9) });
  expect(cut.rest().at(-1)).toMatch(/no longer goes as it was recorded: answer 10/);
  await expect(readReplay(GOLDEN, 99)).rejects.toThrow(/no game 99/);
});
