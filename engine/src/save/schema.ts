import * as z from "zod";
import { MAX_SLOTS } from "../state/ids.ts";
import { ID_FIELDS, NUMBERS } from "./objects.ts";
import { type Rename, recordSchemas } from "./record-schema.ts";

export const SAVE_FORMAT = "stackwise-save";
export const SAVE_VERSION = 1;

const MOST_SEATS = 8;

const int = z.int32();
const index = z.int32().min(0);
const names = z.array(z.string()).optional();

const profile = z.union([
  z.enum(["blank", "unknown", "faceDown"]),
  z.strictObject({ card: index, face: z.enum(["front", "back"]).optional() }),
  z.strictObject({ other: index }),
]);

const frozen = z.strictObject({
  controller: index,
  power: int,
  toughness: int,
  types: names,
  colors: names,
  keywords: names,
  rules: names,
  text: z.strictObject({ abilities: z.array(z.unknown()), subtypes: z.array(z.string()) }).optional(),
});

/** Cards are checked as they are loaded. Parsing passes each id of the state through `rename`. */
export function saveSchema(rename: Rename = (id) => id) {
  const { id, event, notes, fields } = recordSchemas(rename);
  const numbers = Object.entries(NUMBERS).map(([name, [field]]) => [
    name,
    (ID_FIELDS.includes(field) ? id : int).optional(),
  ]);
  const object = z.strictObject({
    ...Object.fromEntries(numbers),
    id: id.min(0),
    zone: z.string(),
    card: profile,
    face: profile.optional(),
    status: names,
    notes: notes.optional(),
    frozen: frozen.optional(),
  });
  return z.strictObject({
    format: z.literal(SAVE_FORMAT),
    version: z.literal(SAVE_VERSION),
    state: z.strictObject({
      cards: z.array(z.unknown()),
      faces: z.array(z.unknown()),
      stage: z.string(),
      step: z.string(),
      random: z.tuple([int, int, int, int]),
      seats: z.array(z.record(z.string(), int)).min(2).max(MOST_SEATS),
      history: z.array(z.strictObject({ event })),
      fields,
      objects: z.array(object).max(MAX_SLOTS),
    }),
    answers: z.array(z.array(int)),
    move: z.string().optional(),
    decks: z.array(z.array(index).nullable()).max(MOST_SEATS),
    openLists: z.boolean(),
    asksEveryPriority: z.boolean(),
    asksPayment: z.boolean(),
  });
}
