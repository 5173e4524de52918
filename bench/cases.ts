import { createAgent, DEFAULT_WEIGHTS, decide, type Pool, parseAgent } from "stackwise/ai";
import { advance, answerFor, defaultAnswer, type Game, legalMoves, type PriorityDecision } from "stackwise/engine";
import { counterVerdicts } from "../ai/src/policy/counter.ts";
import { outlookOf } from "../ai/src/policy/outlook.ts";
import { removalVerdicts } from "../ai/src/policy/removal.ts";
import { threatVerdicts } from "../ai/src/policy/threat.ts";
import { choosingRemoval, Mirror, mainDeck, midGame, type Pending, underFire } from "./fixtures.ts";
import { entryCases } from "./reach-cases.ts";
import type { Case } from "./timing.ts";

export const generatingMoves =
  (game: Game): Case =>
  () => {
    game.version++;
    return legalMoves(game, game.priority);
  };

const greedyDecision =
  ({ session, decision }: Pending): Case =>
  () =>
    createAgent(parseAgent("greedy"), 1).choose(session.view(decision.seat), decision);

/** A helper's verdicts on casting the card of that name, with the stack projected afresh. */
function helper(verdicts: typeof removalVerdicts, card: string): Case {
  const { session, decision } = underFire();
  const { moves, seat } = decision as PriorityDecision;
  const before = session.view(seat).look();
  const after: Game = before.copy();
  const move = moves.find(({ action }) => action.face.name === card);
  after.chooser = {
    choose: (game, asked) => (asked.kind === "priority" && move ? answerFor(move) : defaultAnswer(game, asked)),
  };
  advance(after);
  return () => {
    before.version++;
    after.version++;
    return verdicts(outlookOf(before, seat, DEFAULT_WEIGHTS.policy), after);
  };
}

async function games(deck: string, agent: string, count: number): Promise<Case> {
  const mirror = new Mirror(await mainDeck(deck), agent);
  return () => mirror.play(0, count);
}

/** What the performance gate holds, on the bundled decks and fixed positions. */
export async function gateCases(pool: Pool): Promise<Record<string, Case>> {
  const { session, decision } = midGame(await mainDeck("aggro"));
  const view = session.view(decision.seat);
  const game = session.snapshot.copy();
  const copy = game.copy();
  const reach = Object.entries(entryCases()).flatMap(([name, run]) =>
    name.endsWith(": later call") ? [[`reach, ${name.replace(": later call", "")}`, run]] : [],
  );
  return {
    copy: () => copy.copyFrom(game),
    "move generation": generatingMoves(game),
    ...Object.fromEntries(reach),
    "removal helper": helper(removalVerdicts, "Murder"),
    "counter helper": helper(counterVerdicts, "Cancel"),
    "threat helper": helper(threatVerdicts, "Giant Growth"),
    "counter decision": greedyDecision(underFire()),
    "removal decision": greedyDecision(choosingRemoval()),
    "random games, aggro": await games("aggro", "random", 8),
    "random games, tokens": await games("tokens", "random", 8),
    "playout games": await games("midrange", "playout", 4),
    "greedy games": await games("control", "greedy", 1),
    search: () => decide(view, decision, parseAgent("search:sims=100")),
    "search through the pool": () => decide(view, decision, parseAgent("search:sims=100"), { pool }),
  };
}
