import { readFileSync } from "node:fs";
import {
  answerFor,
  CardLibrary,
  cardOf,
  fingerprint,
  knows,
  Matchup,
  objectsIn,
  parseScenario,
  playToDecision,
  positionOf,
  Random,
  randomAnswer,
  runScenario,
  Session,
  stepFor,
  Zone,
} from "stackwise/engine";
import { expect, test } from "vitest";
import { commandLine } from "./cli.ts";

const library = new CardLibrary();
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const decide = (scenario) => playToDecision(parseScenario(viaJson(scenario)), library);

function deck(name) {
  const lines = readFileSync(new URL(`../decks/${name}.txt`, import.meta.url), "utf8").matchAll(/^(\d+) (.+)$/gm);
  return [...lines].flatMap(([, count, card]) => new Array(Number(count)).fill(library.get(card)));
}

/** Every `every`th decision of some seeded random games. */
function* randomMoments(every) {
  const pairings = [
    ["aggro", "control"],
    ["midrange", "tokens"],
    ["ramp", "tempo"],
  ];
  for (const [seed, names] of pairings.entries()) {
    const decks = names.map(deck);
    const session = new Session(new Matchup(decks).deal({ seed }), { decks });
    const random = new Random(seed);
    for (let count = 0; session.decision && count < 400; count++) {
      if (count % every === 0 || "purpose" in session.decision) yield session;
      session.answer(randomAnswer(session.game, session.decision, random));
    }
  }
}

test("any view exports as a position that asks the same question", () => {
  const kinds = new Set();
  for (const session of randomMoments(7)) {
    const { decision } = session;
    const position = positionOf(session, decision.seat);
    expect(fingerprint(decide(position).session.decision)).toBe(fingerprint(decision));
    kinds.add(decision.kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["priority", "attack", "block", "pick", "confirm"]));
});

test("an export names no card that the seat has not seen", () => {
  let hiddenNames = 0;
  for (const { game, decision, snapshot } of randomMoments(7)) {
    const slots = Array.from({ length: game.slots }, (_, slot) => slot);
    const seen = slots
      .filter((slot) => knows(snapshot, decision.seat, slot))
      .map((slot) => cardOf(snapshot, slot).name);
    const text = JSON.stringify(positionOf(snapshot, decision.seat));
    for (const name of new Set(slots.map((slot) => cardOf(snapshot, slot).card?.name ?? ""))) {
      if (name === "" || seen.includes(name) || library.get(name).supertypes?.includes("basic")) continue;
      hiddenNames++;
      expect(text).not.toContain(JSON.stringify(name));
    }
  }
  expect(hiddenNames).toBeGreaterThan(100);
});

test("without its exact part, an export with an empty stack and no lasting effect offers the same moves", () => {
  const names = ({ moves }) => moves.map(({ action }) => `${action.face.name} ${action.index}`).sort();
  let compared = 0;
  for (const session of randomMoments(5)) {
    const { game, decision } = session;
    if (decision.kind !== "priority" || game.stack.length + game.lasting.length > 0) continue;
    const { exact: _, ...written } = positionOf(session, decision.seat);
    expect(names(decide(written).session.decision)).toEqual(names(decision));
    compared++;
  }
  expect(compared).toBeGreaterThan(30);
});

test("an export that was edited is refused", () => {
  const [session] = randomMoments(1);
  const position = positionOf(session, 0);
  position.players[0].life = 3;
  expect(() => decide(position)).toThrow("position.exact: the position was edited");
});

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
