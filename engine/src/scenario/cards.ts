import * as z from "zod";
import type { CardDefinition } from "../card/index.ts";
import { validateCard } from "../card/validate.ts";
import { locating, parseInput } from "../errors.ts";
import {
  type CardLibrary,
  cardError,
  defineCard,
  fromRulesText,
  nameKey,
  type SourceCard,
  sourceOf,
  textCardFields,
  textFaceFields,
} from "../library/index.ts";
import type { Position } from "./position-schema.ts";

/** The definition of a card that a position names. Any other name is an `InputError`. */
export type CardFinder = (name: string) => CardDefinition;

const textCard = z.strictObject({ ...textCardFields, card_faces: z.array(z.strictObject(textFaceFields)).optional() });

function readCard(card: string | object): SourceCard {
  if (typeof card === "string") return fromRulesText(card.split("\n").flatMap((line) => line.trim() || []));
  return "type_line" in card ? parseInput(textCard, card, "invalid-card") : validateCard(card);
}

/** Inline cards come before those of `others`. */
export function withInlineCards(cards: Position["cards"], others: CardFinder): CardFinder {
  if (cards === undefined) return others;
  const defined = cards.map((card, index) =>
    locating({ path: `cards[${index}]` }, () => {
      const found = defineCard(readCard(card));
      if (found.status !== "supported") throw cardError(found);
      return found.card;
    }),
  );
  const inline = sourceOf(defined);
  return (name) => (inline.named(nameKey(name))[0] as CardDefinition | undefined) ?? others(name);
}

export const finderOf =
  (library: CardLibrary): CardFinder =>
  (name) =>
    library.get(name);
