import * as z from "zod";
import { STEPS } from "../card/index.ts";

/** Input past any of these is refused. */
export const POSITION_LIMITS = {
  cards: 20_000,
  inlineCards: 200,
  /** Of a name, a label or a reference. */
  nameLength: 300,
  /** Of an inline card's text. */
  textLength: 5000,
  /** Life, counters, damage, X and the turn. */
  number: 1_000_000_000,
} as const;

export const seat = z.literal([0, 1]);
export const word = z.string().trim().min(1).max(POSITION_LIMITS.nameLength);
export const amount = z.int().min(0).max(POSITION_LIMITS.number);
export const turn = amount.min(1);
export const stepName = z.enum(STEPS);
export const counters = z.record(word, amount);

/** Each is a card as it is printed, a card in Scryfall's fields, or a definition. */
export const inlineCards = z
  .array(z.union([z.string().max(POSITION_LIMITS.textLength), z.record(z.string(), z.unknown())]))
  .max(POSITION_LIMITS.inlineCards);

const cardEntry = z.strictObject({
  card: word,
  count: amount.max(POSITION_LIMITS.cards).optional(),
  id: word.optional(),
  faceDown: z.boolean().optional(),
  counters: counters.optional(),
});

const permanentEntry = cardEntry.extend({
  tapped: z.boolean().optional(),
  summoningSick: z.boolean().optional(),
  damage: amount.optional(),
  attachedTo: word.optional(),
});

const zoneOf = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .array(z.union([word, entry]))
    .max(POSITION_LIMITS.cards)
    .optional();

const player = z.strictObject({
  life: z.int().min(-POSITION_LIMITS.number).max(POSITION_LIMITS.number).optional(),
  counters: counters.optional(),
  battlefield: zoneOf(permanentEntry),
  hand: zoneOf(cardEntry),
  graveyard: zoneOf(cardEntry),
  exile: zoneOf(cardEntry),
  library: zoneOf(cardEntry),
  deck: zoneOf(cardEntry.pick({ card: true, count: true })),
});

export const positionSchema = z.strictObject({
  turn: turn.optional(),
  step: stepName.optional(),
  active: seat.optional(),
  players: z.array(player).length(2),
  cards: inlineCards.optional(),
});

export type Position = z.infer<typeof positionSchema>;
export type PositionPlayer = z.infer<typeof player>;
export type ZoneEntry = z.infer<typeof permanentEntry>;
