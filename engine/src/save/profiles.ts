import type { Ability, CardDefinition, Face } from "../card/index.ts";
import { InputError } from "../errors.ts";
import type { Profile } from "../profile/profile.ts";
import type { CardTable } from "../profile/table.ts";

/** A card by its index in the save's `cards`, one of that card's faces, or any other face by its index in `faces`. */
export type SavedProfile =
  "blank" | "unknown" | "faceDown" | { card: number; face?: "front" | "back" } | { other: number };

const FIXED = ["blank", "unknown", "faceDown"] as const;

/** Adds the item if it is not there yet. */
export function indexIn<Item>(items: Item[], item: Item): number {
  const index = items.indexOf(item);
  return index < 0 ? items.push(item) - 1 : index;
}

/** Gathers the definitions that a save embeds. */
export class SavedDefinitions {
  readonly cards: CardDefinition[] = [];
  readonly faces: Face[] = [];
  private readonly table: CardTable;

  constructor(table: CardTable) {
    this.table = table;
  }

  /** `physical` is the card whose face it may be. */
  refer(profile: Profile, physical: Profile): SavedProfile {
    const fixed = FIXED.find((name) => this.table[name] === profile);
    if (fixed) return fixed;
    if (profile.card) return { card: indexIn(this.cards, profile.card) };
    const { card } = physical;
    const face = profile.definition === card ? "front" : profile.definition === card?.back ? "back" : undefined;
    return card && face
      ? { card: indexIn(this.cards, card), face }
      : { other: indexIn(this.faces, asFace(profile.definition)) };
  }
}

/** A copy of one half of a card has the whole card as its definition. */
function asFace(definition: Face): Face {
  if (!("back" in definition)) return definition;
  const { layout: _layout, back: _back, ...face } = definition as CardDefinition;
  return face;
}

export function loadProfile(
  table: CardTable,
  saved: SavedProfile,
  cards: readonly CardDefinition[],
  faces: readonly Face[],
): Profile {
  if (typeof saved === "string") return table[saved];
  const definition = "other" in saved ? faces[saved.other] : cards[saved.card];
  if (definition === undefined)
    throw new InputError("invalid-save", "an object refers to a card that the save does not hold");
  if ("other" in saved) return table.face(definition);
  const whole = table.card(definition);
  return saved.face === "back" && whole.card?.back
    ? table.face(whole.card.back)
    : saved.face
      ? (whole.faces[0] ?? whole)
      : whole;
}

export interface SavedText {
  abilities: readonly Ability[];
  subtypes: readonly string[];
}
