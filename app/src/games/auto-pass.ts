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

function stopsAt(game: Game, { seat, moves }: PriorityDecision, preferences: Preferences, wishes: Wishes): boolean {
  const isPassing = wishes.passesTurn === game.turn;
  if (wishes.holdsPriority || (preferences.fullControl && !isPassing)) return true;
  const top = game.stack.at(-1);
  const isTheirs = top !== undefined && controllerOf(game, top.id) !== seat;
  if (preferences.watch && (isTheirs || (!top && game.step === Step.DeclareBlockers))) return true;
  if (moves.length === 0) return !isPassing && game.passes === 0 && floatingMana(game, seat) !== "";
  if (top) return isTheirs || (preferences.holdPriority && !isPassing);
  if (isPassing || (game.step === Step.DeclareAttackers && game.attackers.length === 0)) return false;
  return preferences.stops[game.active === seat ? "own" : "theirs"].some((step) => step === STEPS[game.step]);
}

const isPayment = (decision: Decision) => decision.kind === "option" && decision.purpose === "payment";

/** The answer that is given on a client's behalf, or null if it is to be asked. The first way to pay is the usual one. */
export function automaticForClient(
  game: Game,
  decision: Decision,
  preferences: Preferences,
  wishes: Wishes,
): Answer | null {
  if (decision.kind === "priority") return stopsAt(game, decision, preferences, wishes) ? null : PASS;
  return isPayment(decision) && !preferences.manualMana ? defaultAnswer(game, decision) : null;
}

/** The questions that an AI is not asked in a match either. */
export function automaticForAi(game: Game, decision: Decision): Answer | null {
  const isTrivial = decision.kind === "priority" ? decision.moves.length === 0 : isPayment(decision);
  return isTrivial ? defaultAnswer(game, decision) : null;
}
