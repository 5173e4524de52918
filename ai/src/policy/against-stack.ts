import { controllerOf, type Frame, type Id, isIn, isPermanent, Keyword, NONE, Zone } from "stackwise/engine";
import { type Clause, Touch, typical } from "./cards/clause.ts";
import type { Outlook } from "./outlook.ts";
import { fateOf } from "./threat.ts";
import { permanentWorth } from "./worth.ts";

/** Where the stack helpers correct a quick guess. They are asked only while the opponent has something on the stack. */

const SHIELDS = Keyword.Hexproof | Keyword.Shroud | Keyword.Indestructible;
/** A guess does not check that the trick is enough. */
const CHANCE_TO_SAVE = 0.9;

function isContested({ game, seat, readsStack }: Outlook): boolean {
  if (readsStack) for (const { id } of game.stack) if (controllerOf(game, id) !== seat) return true;
  return false;
}

/** Whether the stack removes a permanent for certain, leaving out the entry that `frame` is choosing for. */
export function isDoomed(outlook: Outlook, id: Id, { entry }: Frame): boolean {
  return (
    isContested(outlook) && fateOf(outlook, id, isIn(outlook.game, entry, Zone.Stack) ? entry : NONE) === "certain"
  );
}

/** What saving or spending a permanent that the stack dooms gains the seat. Null for anything else. */
export function againstStack(
  outlook: Outlook,
  { touch, keywords, toughness }: Clause,
  id: Id,
  frame: Frame,
): number | null {
  const { game, seat, parameters } = outlook;

  if (controllerOf(game, id) !== seat || !isPermanent(game, id)) return null;
  const shields =
    touch === Touch.Protect ||
    touch === Touch.Flicker ||
    (touch === Touch.Pump && (typical(toughness) > 1 || (keywords & SHIELDS) !== 0));
  if ((!shields && touch !== Touch.Remove && touch !== Touch.ToHand) || !isDoomed(outlook, id, frame)) return null;
  return shields ? CHANCE_TO_SAVE * permanentWorth(game, id, parameters) : touch === Touch.ToHand ? parameters.card : 0;
}
