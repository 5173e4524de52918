import type { Ability } from "../card/ability.ts";
import type { Effect } from "../card/effect.ts";
import { type Action, numberAction } from "../profile/action.ts";
import { Type } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import { Profile } from "../profile/profile.ts";
import { abilityActions } from "../profile/ways-to-play.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { levelOf } from "../state/notes.ts";
import { cardOf } from "../state/objects.ts";
import { setLevel } from "./designations.ts";
import { moveTo } from "./zone-change.ts";

/** CR 701.40a, 701.58a. Returns those that were manifested, by their old ids. */
export function manifestAll(game: Game, cards: readonly Id[], controller: Seat, cloak: boolean): readonly Id[] {
  const placement = { controller, faceDown: true, face: game.table.faceDownAs(cloak) };
  // One at a time (CR 701.40e).
  return cards.filter((card) => {
    const id = moveTo(game, card, Zone.Battlefield, "move", placement);
    if (id !== NONE) setLevel(game, id, "manifested", 1);
    return id !== NONE;
  });
}

const TURN_FACE_UP: Effect[] = [{ kind: "turnFaceUp", what: "self" }];

const forManaCost = once((card: Profile): readonly Action[] => {
  const { manaCost } = card.definition;
  if ((card.types & Type.Creature) === 0 || manaCost === undefined) return [];
  const ability = {
    kind: "specialAction",
    name: "turnFaceUp",
    cost: { mana: manaCost },
    whileFaceDown: true,
    effects: TURN_FACE_UP,
  } satisfies Ability;
  const actions = abilityActions(new Profile(card.index, card.definition, [ability], []));
  return actions.map((action) => numberAction({ ...action, face: card }, card.actions.length));
});

/** CR 701.40b: the special action that turns a manifested creature card face up, numbered after the card's own. */
export const manifestActions = (game: Game, id: Id): readonly Action[] =>
  levelOf(game, id, "manifested") > 0 ? forManaCost(cardOf(game, id)) : [];
