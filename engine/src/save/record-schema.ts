import * as z from "zod";
import { filterSchema } from "../card/filter.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import type {
  Banishment,
  DelayedTrigger,
  LastingEffect,
  Notes,
  PendingTrigger,
  Shield,
  StackEntry,
} from "../state/records.ts";
import type { UnsavedField } from "./state.ts";

/** Each shape must name every field of its record, so a new field cannot be forgotten here. */
const shapeOf = <Fields>(shape: Record<keyof Fields, z.ZodType>) => z.strictObject(shape as z.ZodRawShape);

export type Rename = (id: Id) => Id;

/**
 * The saved forms of the state's records. Parsing passes each id through `rename`, so a field that holds one must say
 * `id`. Frames and events have their other keys checked as they are decoded.
 */
export function recordSchemas(rename: Rename) {
  const int = z.int32();
  const ints = z.array(int);
  const id = int.overwrite(rename);
  const ids = z.array(id);
  const word = z.string();
  const bool = z.boolean();
  const definition = z.union([word, z.looseObject({})]);
  const definitions = z.array(definition);
  const event = z.looseObject({ subject: id, other: id }).partial();
  const frame = z
    .looseObject({
      source: id,
      entry: id,
      targets: z.array(ids),
      shares: ints.overwrite((pairs) => pairs.map((value, at) => (at % 2 === 0 ? rename(value) : value))),
      event,
      results: z.array(z.looseObject({ ids })),
      trail: ids,
      each: id,
      dealer: id,
    })
    .partial()
    .extend({ "@": z.literal("frame") });
  const timed = { frame, duration: definition.nullable(), turn: int };
  const trigger = { effects: definitions, condition: definition.nullable(), frame };
  const entry = shapeOf<StackEntry>({
    ...trigger,
    id,
    kind: z.enum(["spell", "activated", "triggered"]),
    exileAfter: bool,
  });
  const inTurn = (list: string, item: z.ZodType) => z.strictObject({ turn: int, [list]: z.array(item) });

  const notes = shapeOf<Required<Notes>>({
    counters: z.record(word, int),
    chosen: z.record(word, word),
    designations: z.record(word, int),
    chosenObjects: ids,
    convokers: ids,
    lifeForMana: int,
    lifeLostLastTurn: int,
    linked: ids,
    linkedPlayer: id,
    transformedAt: int,
    ownFace: definition,
    chosenFace: definition,
    preparedBy: id,
    pairedWith: id,
    band: ids,
    exerted: ids,
    staysTapped: z.array(filterSchema),
    haunts: id,
    attachments: ids,
    dealtDamage: bool,
    spellsLastTurn: int,
    turnsTaken: int,
    skips: z.array(word),
    phases: inTurn("next", int),
    x: int,
    paid: z.array(word),
    manaSpent: ints,
    manaSources: ids,
    markedMana: z.array(z.looseObject({ source: id })),
    castFrom: word,
    exiledInstead: bool,
    entry,
    exhausted: definitions,
    permitsUsed: inTurn("used", definition),
    modesChosen: inTurn("modes", int),
    used: inTurn("abilities", definition),
  }).partial();

  const fields = shapeOf<Omit<Game, UnsavedField | "observe" | "copy" | "copyFrom">>({
    limits: z.strictObject({ turns: z.int().min(0), actionsPerTurn: z.int().min(0) }),
    turn: int,
    active: int,
    priority: int,
    passes: int,
    outcome: z.enum(["playing", "won", "draw", "capped"]),
    winner: int,
    clock: int,
    spellsCast: int,
    spellsThisTurn: int,
    actionsThisTurn: int,
    forcedResolutions: int,
    loopMark: int,
    extraTurns: ints,
    lastRegularTurn: int,
    stack: z.array(entry),
    pendingTriggers: z.array(shapeOf<PendingTrigger>(trigger)),
    attackers: ids,
    blocks: ids,
    lasting: z.array(
      shapeOf<LastingEffect>({
        ...timed,
        affects: definition,
        locked: ids.nullable(),
        modifications: definitions,
        timestamp: int,
      }),
    ),
    shields: z.array(shapeOf<Shield>({ ...timed, replacement: definition, once: bool, capacity: int.nullable() })),
    delayed: z.array(
      shapeOf<DelayedTrigger>({ ...timed, event: definition, effects: definitions, once: bool, notThisTurn: bool }),
    ),
    banished: z.array(shapeOf<Banishment>({ source: id, card: id, returnsTo: word })),
    watching: ids,
    unsettled: bool,
    manaFloats: bool,
  });
  return { id, event, notes, fields };
}
