import { CardLibrary, Presenter, playToDecision } from "stackwise/engine";
import { expect, test } from "vitest";
import { gameStateSchema, reviewSchema } from "../../app/src/games/protocol.ts";
import { commandLine } from "../cli.ts";
import { AGAINST_AI, eager, eventually, listen, playOn } from "../support/service.ts";

const moveCalled = ({ decision }, start) => ({ move: decision.moves.find(({ label }) => label.startsWith(start)).id });
const fromPosition = (mine, theirs = {}, preferences = {}) => ({
  seats: [{ preferences }, { agent: "greedy" }],
  position: { turn: 3, players: [mine, theirs] },
  seed: 1,
});

test("a game is played to its end, and only then reviewed, replayed and exported at an earlier decision", async () => {
  const { newGame, call } = await listen();
  const game = await newGame(AGAINST_AI);
  expect(game.tokens[1]).toBeNull();
  const middle = await playOn(game, game.first, 8);
  expect(gameStateSchema.parse(middle)).toEqual(middle);
  for (const path of ["/review", "/replay", "/scenario?decision=1"])
    expect(await game.ask("GET", path)).toMatchObject({ status: 409, body: { error: { code: "game-not-over" } } });
  const { body: hint } = await game.ask("POST", "/hint", { agent: "easy" });
  const { body: scenario } = await game.ask("GET", "/scenario");
  expect((await call("POST", "/v1/decide", { ...scenario, agent: "greedy" })).status).toBe(200);

  const end = await playOn(game, (await game.answer(middle, hint.candidates[0].answer)).body);
  expect(end).toMatchObject({ waitingFor: null, view: { result: { outcome: "won" } } });
  const { moves } = reviewSchema.parse((await game.ask("GET", "/review")).body);
  expect(moves.some(({ seat, reasons }) => seat === 1 && reasons.length > 0)).toBe(true);
  const exact = (await game.ask("GET", `/scenario?decision=${middle.decisionNumber}`)).body;
  const advice = (await call("POST", "/v1/decide", { ...exact, agent: "greedy" })).body;
  expect(advice.candidates[0].label).toMatch(
    new RegExp(`^(${middle.decision.candidates.map(({ label }) => label.split(" ")[0]).join("|")})`),
  );
  const replayed = await commandLine().run(["replay", "-"], (await game.ask("GET", "/replay")).text);
  expect(replayed.stdout).toContain(`${end.seats[end.view.result.winner].name} wins in turn ${end.view.turn}`);
});

test("a retried answer is harmless, a stale one is a 409, and an illegal one changes nothing", async () => {
  const game = await (await listen()).newGame(AGAINST_AI);
  const state = await playOn(game, game.first, 3);
  expect(await game.answer(state, { pick: ["nothing"] })).toMatchObject({
    status: 400,
    body: { error: { code: "illegal-answer", path: expect.stringMatching(/^answer\.pick/) } },
  });
  const [first, second] = await Promise.all([game.answer(state, eager(state)), game.answer(state, eager(state))]);
  expect(first.body.decisionNumber).toBe(state.decisionNumber + 1);
  expect(second.body).toEqual(first.body);
  expect((await game.answer(state, eager(state))).body).toEqual(first.body);
  for (const stale of [state, { decisionNumber: 99 }])
    expect(await game.answer(stale, { candidate: 0 })).toMatchObject({
      status: 409,
      body: { error: { code: "stale-decision" } },
    });
});

/** Ids are keyed for each game, so they are compared by the order in which they appear. */
function withPlainIds(replies): string {
  const ids = new Map();
  return JSON.stringify(replies).replace(
    /\bc[0-9a-f]{12}\b/g,
    (id) => ids.get(id) ?? ids.set(id, `#${ids.size}`).get(id),
  );
}

test.each([
  ["a client", {}],
  ["the AI", { agent: "greedy" }],
])("no reply changes with the hidden cards of %s, even where they give it moves", async (_, opponent) => {
  const { newGame, seat } = await listen();
  async function transcript(hand, library) {
    const mine = { battlefield: ["Mountain"], hand: ["Raging Goblin"] };
    const theirs = { battlefield: ["Forest"], hand, library };
    const game = await newGame({ seats: [{}, opponent], position: { players: [mine, theirs] } });
    const other = seat(game.id, game.tokens[1]);
    const { messages } = game.stream();
    await eventually(() => expect(messages).toHaveLength(1));
    const replies = [];
    let state = game.first;
    for (; state.view.turn < 5; state = await game.state()) {
      replies.push(state, (await game.ask("GET", "/scenario")).body);
      if (state.decision === null) await other.answer(await other.state(), { candidate: 0 });
      else {
        replies.push((await game.ask("POST", "/hint", { agent: "easy" })).body);
        replies.push((await game.answer(state, { pick: ["c0"] })).body, (await game.answer(state, eager(state))).body);
      }
    }
    await eventually(() => expect(messages.at(-1).state.revision).toBe(state.revision));
    return withPlainIds([replies, messages]);
  }
  // The only creature for the trick is its enemy's, so it is held.
  const armed = await transcript(["2 Giant Growth"], ["9 Cancel"]);
  expect(armed).toEqual(await transcript(["2 Colossal Dreadmaw"], ["9 Wrath of God"]));
  expect(armed).toContain("Raging Goblin deals 1 damage");
});

test("an undo cancels a half-made move or takes back a whole one, but not once a hidden card is seen", async () => {
  const { newGame } = await listen();
  const game = await newGame(
    fromPosition({ battlefield: ["Mountain", "3 Island"], hand: ["Shock", "Divination", "Island"] }),
  );
  const undo = ({ decisionNumber }) => game.ask("POST", "/undo", { decision: decisionNumber });
  expect((await undo(game.first)).body.error.code).toBe("cannot-undo");

  const aiming = (await game.answer(game.first, moveCalled(game.first, "Cast Shock"))).body;
  expect(aiming.casting).toBe(true);
  const cancelled = (await undo(aiming)).body;
  expect(cancelled.view).toEqual(game.first.view);
  expect((await undo(aiming)).body).toEqual(cancelled);

  const again = (await game.answer(cancelled, moveCalled(cancelled, "Cast Shock"))).body;
  const shocked = (await game.answer(again, { pick: ["player1"] })).body;
  expect(shocked.view.players[1].life).toBe(18);
  const back = (await undo(shocked)).body;
  expect(back.view).toEqual(game.first.view);

  const drawn = (await game.answer(back, moveCalled(back, "Cast Divination"))).body;
  expect(drawn.canUndo).toBe(false);
  expect(await undo(drawn)).toMatchObject({ status: 409, body: { error: { code: "cannot-undo" } } });
});

test("stops, holding priority, full control and manual mana decide when a seat is asked", async () => {
  const { newGame } = await listen();
  const mine = { battlefield: ["2 Mountain", "Island"], hand: ["2 Shock", "Goblin Instigator"] };
  async function after(preferences, move, more = {}) {
    const game = await newGame(fromPosition(mine, {}, preferences));
    return (await game.answer(game.first, move ? moveCalled(game.first, move) : { move: "pass" }, more)).body;
  }
  expect((await after({})).view.step).toBe("main2");
  expect((await after({ fullControl: true })).view.step).toBe("beginCombat");
  expect((await after({ stops: { own: ["main1", "end"], theirs: [] } })).view.step).toBe("end");
  expect((await after({}, null, { passUntil: "endOfTurn" })).view.turn).toBe(4);
  expect((await after({}, "Cast Goblin")).view.stack).toHaveLength(0);
  expect((await after({}, "Cast Goblin", { holdPriority: true })).view.stack).toHaveLength(1);
  expect((await after({ manualMana: true }, "Cast Goblin")).decision.purpose).toBe("payment");
});

test("a position's unknown cards are dealt from its deck", async () => {
  const game = await (await listen()).newGame(
    fromPosition({ hand: ["Mountain", "2 unknown"], deck: ["Mountain", "40 Forest"] }),
  );
  expect(game.first.view.players[0].hand.map(({ name }) => name)).toEqual(["Mountain", "Forest", "Forest"]);
  expect((await game.ask("POST", "/concede")).body).toMatchObject({ conceded: 0, view: { result: { winner: 1 } } });
  const { stdout } = await commandLine().run(["replay", "-"], (await game.ask("GET", "/replay")).text);
  expect(stdout).toContain("Player concedes");
});

test("two AIs play a game to its end", async () => {
  const { first } = await (await listen()).newGame({
    seats: ["aggro", "tokens"].map((deck) => ({ deck, agent: "greedy" })),
    seed: 1,
  });
  expect(first.view.result.outcome).toBe("won");
});

test("a stream sends each event once, and resumes from a cursor", async () => {
  const game = await (await listen()).newGame(AGAINST_AI);
  const reaches = ({ messages }, { revision }) =>
    eventually(() => expect(messages.at(-1).state.revision).toBe(revision));
  const before = game.stream();
  const early = await playOn(game, game.first, 4);
  await reaches(before, early);
  before.socket.terminate();
  const missed = await playOn(game, early, 4);
  const after = game.stream({ since: early.cursor });
  await reaches(after, await playOn(game, missed, 4));
  const streamed = [...before.messages, ...after.messages].flatMap(({ state }) => state.events);
  expect(streamed).toEqual((await game.state()).events);
  expect(streamed.length).toBeGreaterThan(10);

  const stranger = game.stream({ token: "wrong" });
  await eventually(() => expect(stranger.messages).toMatchObject([{ type: "error", error: { code: "unknown-game" } }]));
});

test("a scenario from the middle of a game keeps its lasting effects and a half-made move", async () => {
  const { newGame, call } = await listen();
  const body = fromPosition({ battlefield: ["Mountain", "Grizzly Bears"], hand: ["Shock"] });
  body.position.effects = [{ controller: 0, text: "Creatures you control get +3/+3 until end of turn." }];
  const game = await newGame(body);
  const { body: casting } = await game.answer(game.first, moveCalled(game.first, "Cast Shock"));
  const { body: scenario } = await game.ask("GET", "/scenario");
  const { session } = playToDecision(scenario, new CardLibrary());
  expect(session.decision.purpose).toBe(casting.decision.purpose);
  expect(new Presenter(0).view(session.view(0)).players[0].battlefield[1]).toMatchObject({ power: 5 });
  expect((await call("POST", "/v1/decide", { ...scenario, agent: "greedy" })).status).toBe(200);
});
