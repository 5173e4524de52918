import {
  type Answer,
  controllerOf,
  type Decision,
  defaultAnswer,
  floatingMana,
  type Game,
  PASS,
  type PriorityDecision,
  STEPS,
  Step,
} from "stackwise/engine";
import type { Preferences } from "./protocol.ts";

export const DEFAULT_PREFERENCES: Preferences = {
  stops: { own: ["main1", "declareBlockers", "main2"], theirs: ["declareAttackers", "declareBlockers", "end"] },
  holdPriority: false,
  watch: false,
  fullControl: false,
  manualMana: false,
};

/** What a client asked for with its last answers. */
export interface Wishes {
  holdsPriority: boolean;
  /** The turn whose stops are skipped. */
  passesTurn: number | null;
}

export const NO_WISHES: Wishes = { holdsPriority: false, passesTurn: null };

export interface Habits {
  readonly preferences: Preferences;
  readonly wishes: Wishes;
  /** Another client would learn from a skipped stop that this one has no move. */
  readonly facesClient: boolean;
}

function stopsAt(game: Game, { seat, moves }: PriorityDecision, { preferences, wishes, facesClient }: Habits): boolean {
  const isPassing = wishes.passesTurn === game.turn;
  if (wishes.holdsPriority || (preferences.fullControl && !isPassing)) return true;
  const top = game.stack.at(-1);
  const isTheirs = top !== undefined && controllerOf(game, top.id) !== seat;
  if (preferences.watch && (isTheirs || (!top && game.step === Step.DeclareBlockers))) return true;
  const hasJustMadeMana = !top && game.passes === 0 && floatingMana(game, seat) !== "";
  if (hasJustMadeMana && !isPassing) return true;
  if (moves.length === 0 && !facesClient) return false;
  if (top) return isTheirs || (preferences.holdPriority && !isPassing);
  if (isPassing || (game.step === Step.DeclareAttackers && game.attackers.length === 0)) return false;
  return preferences.stops[game.active === seat ? "own" : "theirs"].some((step) => step === STEPS[game.step]);
}

/** The first way to pay is the one that the engine would take unasked. */
export const usualPayment = (game: Game, decision: Decision): Answer | null =>
  decision.kind === "option" && decision.purpose === "payment" ? defaultAnswer(game, decision) : null;

/** The answer that is given on a client's behalf, or null if it is to be asked. */
export function automaticAnswer(game: Game, decision: Decision, habits: Habits): Answer | null {
  if (decision.kind === "priority") return stopsAt(game, decision, habits) ? null : PASS;
  return habits.preferences.manualMana ? null : usualPayment(game, decision);
}
