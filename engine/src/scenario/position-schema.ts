import * as z from "zod";
import { PERMANENT_DESIGNATIONS, PLAYER_DESIGNATIONS } from "../card/designation.ts";
import { EVENT_TYPES } from "../card/event-types.ts";
import { STEPS, ZONES } from "../card/index.ts";

/** Input past any of these is refused. */
export const POSITION_LIMITS = {
  cards: 20_000,
  inlineCards: 200,
  /** Of the stack, the lasting effects and the turn's events. */
  listLength: 1000,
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
export const ordinal = z.int().min(1);
export const stepName = z.enum(STEPS);
export const counters = z.record(word, amount);

/** Each is a card as it is printed, a card in Scryfall's fields, or a definition. */
export const inlineCards = z
  .array(z.union([z.string().max(POSITION_LIMITS.textLength), z.record(z.string(), z.unknown())]))
  .max(POSITION_LIMITS.inlineCards);

/** Each with its level, or `true`. */
const designations = <Name extends string>(names: readonly Name[]) =>
  z.partialRecord(z.enum(names), z.union([z.literal(true), amount])).optional();

const cardEntry = z.strictObject({
  card: word,
  count: amount.max(POSITION_LIMITS.cards).optional(),
  id: word.optional(),
  faceDown: z.boolean().optional(),
  knownTo: z.array(seat).max(2).optional(),
  counters: counters.optional(),
});

const permanentEntry = cardEntry.extend({
  tapped: z.boolean().optional(),
  summoningSick: z.boolean().optional(),
  damage: amount.optional(),
  attachedTo: word.optional(),
  owner: seat.optional(),
  /** True for a token copy of the card, or else the token's definition. */
  token: z.union([z.boolean(), z.record(z.string(), z.unknown())]).optional(),
  chosen: z.record(word, word).optional(),
  phasedOut: z.boolean().optional(),
  designations: designations(PERMANENT_DESIGNATIONS),
  /** The names of a Room's unlocked halves. */
  unlocked: z.array(word).max(2).optional(),
  loyaltyUsed: z.boolean().optional(),
  attacking: z.union([z.boolean(), word]).optional(),
  blocked: z.boolean().optional(),
  blocking: z.union([word, z.array(word).max(POSITION_LIMITS.listLength)]).optional(),
});

const rulesText = z.string().trim().min(1).max(POSITION_LIMITS.textLength);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(POSITION_LIMITS.listLength).optional();

const event = z.strictObject({
  on: z.enum(EVENT_TYPES),
  player: seat,
  subject: word.optional(),
  other: word.optional(),
  amount: amount.optional(),
  from: z.enum(ZONES).optional(),
  to: z.enum(ZONES).optional(),
  combat: z.boolean().optional(),
});

/** A spell, an ability of a source, or instructions in words. */
const stackItem = z
  .strictObject({
    controller: seat,
    id: word.optional(),
    card: word.optional(),
    owner: seat.optional(),
    faceDown: z.boolean().optional(),
    source: word.optional(),
    ability: ordinal.optional(),
    trigger: ordinal.optional(),
    event: event.optional(),
    text: rulesText.optional(),
    targets: listOf(z.union([word, z.strictObject({ target: word, amount })])),
    x: amount.optional(),
    modes: listOf(ordinal),
    using: word.optional(),
    paid: listOf(word),
  })
  .refine(({ card, source, text }) => card ?? source ?? text, "expected one of the fields card, source, text");

const zoneOf = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .array(z.union([word, entry]))
    .max(POSITION_LIMITS.cards)
    .optional();

const player = z.strictObject({
  life: z.int().min(-POSITION_LIMITS.number).max(POSITION_LIMITS.number).optional(),
  counters: counters.optional(),
  mana: z
    .string()
    .max(POSITION_LIMITS.textLength)
    .regex(/^(\{[WUBRGC]\})*$/, "expected mana such as {R}{R}{C}")
    .optional(),
  landsPlayed: amount.optional(),
  mulligans: amount.max(7).optional(),
  kept: z.boolean().optional(),
  emblems: listOf(rulesText),
  designations: designations(PLAYER_DESIGNATIONS),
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
  priority: seat.optional(),
  passed: z.boolean().optional(),
  pending: z.union([z.enum(["mulligan", "resolution"]), stackItem]).optional(),
  players: z.array(player).length(2),
  stack: listOf(stackItem),
  effects: listOf(stackItem),
  thisTurn: listOf(event),
  exact: z.strictObject({ checksum: z.int(), save: z.unknown() }).optional(),
  cards: inlineCards.optional(),
});

export type Position = z.infer<typeof positionSchema>;
export type PositionPlayer = z.infer<typeof player>;
export type ZoneEntry = z.infer<typeof permanentEntry>;
export type StackItem = z.infer<typeof stackItem>;
export type PositionEvent = z.infer<typeof event>;
