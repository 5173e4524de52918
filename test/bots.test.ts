import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { commandLine } from "./cli.ts";

/** A bot that notes all that it is sent, and runs `onDecision`, which may use `message`, `say` and `answer`. */
function withBot(onDecision: string, protocol = 1) {
  const cli = commandLine();
  cli.write(
    "bot.mjs",
    `import { appendFileSync } from "node:fs";
    import { createInterface } from "node:readline";
    const say = (message) => console.log(JSON.stringify(message));
    let number;
    const answer = (answer) => say({ decision: number, answer });
    for await (const line of createInterface({ input: process.stdin })) {
      appendFileSync("heard.jsonl", line + "\\n");
      const message = JSON.parse(line);
      number = message.decisionNumber ?? number;
      if (message.type === "hello") say({ type: "ready", protocol: ${protocol} });
      if (message.type === "reach") answer({ candidate: 0 });
      if (message.type === "decision") { ${onDecision} }
    }`,
  );
  return {
    ...cli,
    match: (...args) =>
      cli.json([
        "match",
        "aggro",
        "aggro",
        "--games",
        "2",
        "--agent",
        "exec:node bot.mjs",
        "--opponent",
        "greedy",
        ...args,
      ]),
    heard: () =>
      readFileSync(join(cli.home, "heard.jsonl"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

test("the example bot is 20 lines or fewer, and beats random play", async () => {
  const bot = resolve("examples/bot.mjs");
  const result = await commandLine().json([
    "match",
    "aggro",
    "aggro",
    "--games",
    "6",
    "--agent",
    `exec:node "${bot}"`,
    "--opponent",
    "random",
  ]);
  expect(readFileSync(bot, "utf8").trim().split("\n").length).toBeLessThanOrEqual(20);
  expect(result.forfeits).toBeUndefined();
  expect(result.wins[0]).toBeGreaterThan(result.wins[1]);
});

test("one process plays every game, hears events and results, and may ask for reach", async () => {
  const { match, heard } = withBot(`if (message.view.stack.length > 0) say({ type: "reach" });
    else answer({ candidate: message.decision.candidates.find(({ label }) => /^Play /.test(label))?.id ?? 0 });`);
  expect(await match()).toMatchObject({ wins: [0, 2], errors: 0 });
  const of = (type) => heard().filter((message) => message.type === type);
  expect(of("hello")).toHaveLength(1);
  expect(of("gameStart").map(({ seat, decks }) => decks[seat].Mountain > 0)).toEqual([true, true]);
  expect(of("gameOver").map(({ result }) => result)).toEqual(new Array(2).fill({ outcome: "won", winner: 1 }));
  const draws = of("decision").flatMap(({ events }) => events.filter(({ type }) => type === "draw"));
  expect(new Set(draws.filter(({ player }) => player === 1).map(({ text, subject }) => `${text} ${subject}`))).toEqual(
    new Set(["player1 draws a card null"]),
  );
  expect(of("reach").some(({ view }) => view.stack[0].instructions.length > 0)).toBe(true);
});

test.each([
  ["is late", "", /did not answer within 200 ms/, ["--bot-timeout-ms", "200"]],
  ["crashes", "process.exit(3)", /exited with code 3/, []],
  ["names no candidate", "answer({ candidate: 99 })", /answer.candidate: there is no candidate 99/, []],
  ["prints something else", "console.log('thinking')", /not valid JSON/, []],
])("a bot that %s forfeits each game with a reason", async (_, onDecision, reason, args) => {
  const { match, run } = withBot(onDecision);
  expect(await match("--out", "results", ...args)).toMatchObject({
    wins: [0, 2],
    errors: 0,
    forfeits: {
      games: [2, 0],
      reasons: [1, 2].map((game) => ({ game, side: 0, reason: expect.stringMatching(reason) })),
    },
  });
  expect((await run(["replay", "results"])).stdout).toMatch(/A concedes[\s\S]*B wins/);
});

test("a bot of another protocol is started only once", async () => {
  const { match, heard } = withBot("", 2);
  expect((await match()).forfeits.reasons[1].reason).toContain("speaks protocol 1");
  expect(heard().filter(({ type }) => type === "hello")).toHaveLength(1);
});
