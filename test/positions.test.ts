import {
  answerFor,
  CardLibrary,
  objectsIn,
  Presenter,
  parseScenario,
  playToDecision,
  runScenario,
  stepFor,
  Zone,
} from "stackwise/engine";
import { expect, test } from "vitest";
import { commandLine } from "./cli.ts";

const library = new CardLibrary();
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const decide = (scenario) => playToDecision(parseScenario(viaJson(scenario)), library);

test("a move is written as a step in the caller's names, and that step can be played", () => {
  const position = {
    players: [
      {
        battlefield: ["Forest", { card: "Mountain", id: "land" }, "Grizzly Bears"],
        hand: [{ card: "Shock", id: "mine" }],
      },
      { battlefield: ["Grizzly Bears"] },
    ],
  };
  const { session, references } = decide(position);
  const { game, decision } = session;
  const [theirs] = objectsIn(game, 1, Zone.Battlefield);
  const step = stepFor(game, decision, [answerFor(decision.moves[0]), [theirs]], references);
  expect(step).toEqual({
    player: 0,
    turn: 1,
    step: "main1",
    cast: "mine",
    targets: ["Grizzly Bears#2"],
    pay: ["land"],
  });
  const expectations = [{ zone: "graveyard", player: 1, count: 1 }];
  const scenario = { position, script: [step, { player: 0, resolve: "all" }], open: false, expect: expectations };
  expect(runScenario(parseScenario(scenario), library).status).toBe("passed");
});

test.each([
  [{ pending: "mulligan", priority: 1, players: [{ kept: true }, { hand: ["7 Forest"] }] }, "mulligan", 1],
  [{ pending: { controller: 1, text: "Scry 2." }, players: [{}, { library: ["Forest", "Shock"] }] }, "scry", 1],
  [{ step: "cleanup", players: [{ hand: ["4 Forest", "4 Shock"] }, {}] }, "handSize", 0],
  [
    {
      step: "declareBlockers",
      players: [{ battlefield: [{ card: "Hill Giant", attacking: true }] }, { battlefield: ["Grizzly Bears"] }],
    },
    "block",
    1,
  ],
  [{ stack: [{ card: "Shock", controller: 0, targets: ["player1"] }], players: [{}, {}] }, "priority", 1],
])("a position can wait at a decision: %#", (position, asked, seat) => {
  const { decision } = decide(position).session;
  expect([decision.purpose ?? decision.kind, decision.seat]).toEqual([asked, seat]);
});

test.each([
  [{ players: [{ hand: [{ card: "Shock", taped: true }] }, {}] }, "players[0].hand[0].taped: unknown field"],
  [{ players: [{ battlefield: ["Shock"] }, {}] }, "battlefield[0]: Shock is not a permanent card"],
  [{ players: [{ hand: ["99999 Shock"] }, {}] }, "at most 20000 cards"],
  [{ players: [{ hand: ["Shok"] }, {}] }, 'Did you mean "Shock"'],
  [{ players: [{ battlefield: ["Goblin Token"] }, {}] }, "1/1 red Goblin creature token"],
  [{ players: [{}, {}], stack: [{ card: "Shock", controller: 0 }] }, "stack[0].targets: it needs more targets"],
  [{ position: { players: [{}, {}] }, script: [{ player: 0, cast: "Shock", attacker: "x" }] }, "script[0].attacker"],
  [{ position: { players: [{}, {}] }, script: [{ player: 0, cast: "Shock" }] }, "was never taken"],
])("bad input names its field: %#", (input, message) => {
  expect(() => decide(input)).toThrow(message);
});

test("the command counts passed, failed and unsupported cases, in each layout of file", async () => {
  const { json, run, write } = commandLine();
  const at = (life) => ({ name: `life ${life}`, position: { players: [{}, {}] }, expect: [{ player: 0, life }] });
  const cases = [at(20), at(19), { position: { players: [{ hand: ["No Such Card"] }, {}] } }];
  write("lines.jsonl", `\ufeff${cases.map((each) => JSON.stringify(each)).join("\r\n")}\r\n`);
  write("array.json", JSON.stringify(cases, null, 2));
  write("bad.jsonl", `${JSON.stringify(at(20))}\n{"position":{"players":[{"lfe":1},{}]}}`);
  expect(await json(["scenario", "lines.jsonl", "array.json"])).toMatchObject({
    total: 6,
    passed: 2,
    failed: 2,
    unsupported: 2,
  });
  expect((await run(["scenario", "array.json", "--grep", "LIFE 20"])).code).toBe(0);
  expect(await run(["scenario", "bad.jsonl"])).toMatchObject({
    code: 2,
    stderr: "error: bad.jsonl, line 2, position.players[0].lfe: unknown field\n",
  });
});

test.each([
  ["nothing tells them apart", {}, [], 1],
  ["one is enchanted", {}, [{ card: "Vine", attachedTo: "second" }], 2],
  ["one is a target", { stack: [{ controller: 1, text: "Destroy target land.", targets: ["second"] }] }, [], 2],
])("two Forests are as many candidates as it takes, where %s", (_, rest, others, count) => {
  const battlefield = ["Forest", { card: "Forest", id: "second" }, ...others];
  const { session } = decide({
    ...rest,
    cards: ["Vine {G}\nEnchantment — Aura\nEnchant land"],
    pending: { controller: 0, text: "Sacrifice a land." },
    players: [{ battlefield }, {}],
  });
  expect(new Presenter(0).decision(session.view(0), session.decision).candidates).toHaveLength(count);
});
