import type { Move, PriorityDecision } from "../choice/decision.ts";
import { nameKey } from "../library/index.ts";
import { ActionKind } from "../profile/action.ts";
import type { Game } from "../state/game.ts";
import { cardOf, profileOf } from "../state/objects.ts";
import { everyMove } from "../view/every-move.ts";

import { likenessOf } from "./every-answer.ts";
import type { References } from "./references.ts";
import type { ScriptStep } from "./scenario-schema.ts";

const MOVE_VERBS = ["play", "cast", "activate", "turnFaceUp", "tapForMana"] as const;

/** The `using` of a spell that is cast for its own mana cost. */
export const USUAL_WAY = "manaCost";

export function verbOf({ action: { kind, ability } }: Move): (typeof MOVE_VERBS)[number] {
  if (kind === ActionKind.PlayLand) return "play";
  if (kind === ActionKind.Cast) return "cast";
  if (kind === ActionKind.Mana) return "tapForMana";
  return ability?.kind === "specialAction" && ability.whileFaceDown ? "turnFaceUp" : "activate";
}

/** What `using` calls a move. */
export function wayOf({ action: { ability }, permission }: Move): string {
  if (ability !== null && ability.kind !== "activated") return ability.name ?? "alternative";
  return permission?.as === "plot" ? "plot" : permission?.free ? "free" : USUAL_WAY;
}

/** Megamorph is a variant of morph (CR 702.37b). */
const namesOfWay = (move: Move) =>
  [wayOf(move), wayOf(move).replace("megamorph", "morph"), move.action.face.name].map(nameKey);

/** From 1, among its object's activated abilities or among its mana abilities. Special actions count after the former. */
export function abilityNumber(game: Game, { object, action }: Move): number {
  const isMana = action.kind === ActionKind.Mana;
  const kinds = isMana ? [ActionKind.Mana] : [ActionKind.Activate, ActionKind.Special];
  const { actions } = profileOf(game, object);
  return actions.filter(({ kind }) => kinds.includes(kind)).findIndex(({ index }) => index === action.index) + 1;
}

/** A card with two faces to play is named by the face, or by a label with the face as `using`. */
function isNamed(game: Game, references: References, reference: string, move: Move): boolean {
  const verb = verbOf(move);
  if (verb === "turnFaceUp") return references.refersToCard(game, reference, move.object);
  if (!references.refersTo(game, reference, move.object)) return false;
  if (verb !== "cast" && verb !== "play") return true;
  const isCalled = ({ name }: { name: string }) => nameKey(name) === nameKey(reference);
  return isCalled(move.action.face) || !cardOf(game, move.object).faces.some(isCalled);
}

/** The legal moves that a step may mean, one of each likeness. */
export function movesNamed(game: Game, decision: PriorityDecision, step: ScriptStep, references: References): Move[] {
  const verb = MOVE_VERBS.find((each) => step[each] !== undefined);
  const reference = verb && step[verb];
  if (reference === undefined) return [];

  const using = step.using && nameKey(step.using);
  const seen = new Set<string>();
  return (verb === "tapForMana" ? everyMove(game, decision) : decision.moves).filter((move) => {
    if (verbOf(move) !== verb || !isNamed(game, references, reference, move)) return false;
    if (step.ability !== undefined && abilityNumber(game, move) !== step.ability) return false;
    if (using && !namesOfWay(move).includes(using)) return false;
    const likeness = `${likenessOf(game, move.object, references)} ${move.action.index} ${wayOf(move)}`;
    return !seen.has(likeness) && seen.add(likeness);
  });
}
