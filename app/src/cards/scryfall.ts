import { CARD_TYPES, parseInput, type TextCard, textCardFields, textFaceFields } from "stackwise/engine";
import * as z from "zod";

/** A face need not have a type line. Its card is then not supported, and the rest of the file still counts. */
const face = z.object({ ...textFaceFields, type_line: textFaceFields.type_line.default("") });

/** Every field that bears on play is kept, so that a better compiler needs no new import. */
const card = z.object({
  ...textCardFields,
  card_faces: z.array(face).optional(),
  legalities: z.record(z.string(), z.string()).optional(),
});

const NOT_FOR_DECKS: ReadonlySet<unknown> = new Set([
  "token",
  "double_faced_token",
  "emblem",
  "art_series",
  "front_card",
  "planar",
  "scheme",
  "vanguard",
]);
const CARD_TYPE = new RegExp(`\\b(${CARD_TYPES.join("|")})\\b`, "i");
const OUTSIDE_THE_DECK = /\b(Token|Attraction|Contraption)\b/;

type Fields = Record<string, unknown>;

/** Scryfall writes a missing field as null, or leaves it out. */
function withoutNulls(fields: Fields): Fields {
  const { card_faces: faces } = fields;
  const present = Object.values(fields).includes(null)
    ? Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))
    : fields;
  return Array.isArray(faces) ? { ...present, card_faces: faces.map((each) => withoutNulls({ ...each })) } : present;
}

/** A reversible card is one ordinary card printed on both sides. Any other of that layout has an ordinary printing too. */
function unreversed({ card_faces: faces, legalities }: Fields): Fields | undefined {
  const [front, back] = Array.isArray(faces) ? (faces as (Fields | undefined)[]) : [];
  return front && front.name === back?.name ? { layout: "normal", ...front, legalities } : undefined;
}

/** Reads a Scryfall card object. Gives nothing for tokens, art cards and whatever else cannot be in a deck. */
export function fromScryfall(object: Fields): TextCard | undefined {
  const fields = object.layout === "reversible_card" ? unreversed(object) : object;
  if (!fields || NOT_FOR_DECKS.has(fields.layout)) return undefined;
  const parsed = parseInput(card, withoutNulls(fields), "invalid-card");
  return CARD_TYPE.test(parsed.type_line) && !OUTSIDE_THE_DECK.test(parsed.type_line) ? parsed : undefined;
}
