import type { CardDefinition, Face } from "../card/index.ts";
import { spellOut } from "../keywords/spell-out.ts";
import { MANA_LETTERS } from "../profile/bits.ts";
import { sameText } from "../profile/same-text.ts";
import { applyLayers } from "../rules/layers/walk.ts";
import { emptyGame } from "../rules/setup.ts";
import { type Game, NOT_STATE } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { SeatField, Stage, Step, Zone } from "../state/layout.ts";
import { lastKnown, profileOf } from "../state/objects.ts";
import type { History, PendingTrigger } from "../state/records.ts";
import { readSeat, writeSeat } from "../state/seats.ts";
import { allIn } from "../state/zones.ts";
import { nameOf, refuseUnknownKeys, valueNamed } from "./names.ts";
import { loadObject, type SavedObject, saveObject } from "./objects.ts";
import { loadProfile, SavedDefinitions } from "./profiles.ts";
import { chain, decodeRecord, encodeRecord, unchain } from "./records.ts";

/** The fields of `Game` that are saved some other way, worked out again, or not state. Every other is saved by name. */
const NOT_SAVED_AS_IS = [
  "table",
  "seats",
  "cells",
  "seatCells",
  "slots",
  "random",
  "stage",
  "step",
  "history",
  "notes",
  "modified",
  "rules",
  "layersRead",
  ...NOT_STATE,
] as const satisfies readonly (keyof Game)[];

export type UnsavedField = (typeof NOT_SAVED_AS_IS)[number];

const SKIPPED = new Set<string>(NOT_SAVED_AS_IS);

/** A game at a clean point, as JSON. */
export interface SavedState {
  cards: CardDefinition[];
  faces: Face[];
  stage: string;
  step: string;
  random: [number, number, number, number];
  seats: Record<string, number>[];
  objects: SavedObject[];
  history: unknown[];
  /** The other fields of `Game`. */
  fields: Record<string, unknown>;
}

/** Floating mana by its letter, then the seat's other numbers. */
function seatColumns(): [name: string, field: number][] {
  const others = Array.from({ length: SeatField.Size - SeatField.Life }, (_, index) => SeatField.Life + index);
  return [
    ...[...MANA_LETTERS].map((letter, index): [string, number] => [letter, SeatField.Pool + index]),
    ...others.map((field): [string, number] => [nameOf(SeatField, field), field]),
  ];
}

const saveSeat = (game: Game, seat: Seat) =>
  Object.fromEntries(
    seatColumns()
      .map(([name, field]) => [name, readSeat(game, seat, field)])
      .filter(([, value]) => value !== 0),
  );

export function saveState(game: Game): SavedState {
  const definitions = new SavedDefinitions(game.table);
  const seats = Array.from({ length: game.seats }, (_, seat) => seat);
  const ids: Id[] = [...seats];
  for (let zone = Zone.Library; zone <= Zone.Free; zone++) for (const id of allIn(game, zone)) ids.push(id);
  const { a, b, c, d } = game.random;
  return {
    stage: nameOf(Stage, game.stage),
    step: nameOf(Step, game.step),
    random: [a, b, c, d],
    fields: encodeRecord(
      Object.fromEntries(Object.entries(game).filter(([key]) => !SKIPPED.has(key))),
    ) as SavedState["fields"],
    seats: seats.map((seat) => saveSeat(game, seat)),
    history: unchain(game.history).map(encodeRecord),
    objects: ids.map((id) => saveObject(game, id, definitions)),
    cards: definitions.cards,
    faces: definitions.faces,
  };
}

/** With its source's own instructions again, by which a keyword's ability is known as that keyword. */
function reunited<Entry extends PendingTrigger>(game: Game, entry: Entry): Entry {
  const { effects, frame } = entry;
  if (frame.source === NONE) return entry;
  const own = profileOf(game, lastKnown(game, frame.source))
    .abilities.flatMap(spellOut)
    .map((ability) => ("effects" in ability ? ability.effects : undefined))
    .find((each) => each && sameText(each, effects));
  return own ? { ...entry, effects: own } : entry;
}

/** For a state that `saveState` made. `loadGame` checks one from outside first. */
export function loadState(saved: SavedState): Game {
  const game = emptyGame(saved.seats.length, saved.objects.length);
  const { table, random } = game;
  for (const seat of saved.seats)
    refuseUnknownKeys(seat, (key) => seatColumns().some(([name]) => name === key), "a seat");
  for (const [seat, values] of saved.seats.entries())
    for (const [name, field] of seatColumns()) writeSeat(game, seat, field, values[name] ?? 0);
  for (const object of saved.objects)
    loadObject(game, object, (profile) => loadProfile(table, profile, saved.cards, saved.faces));
  table.register(saved.fields);
  const fields = decodeRecord(saved.fields) as Partial<Game>;
  Object.assign(game, fields);
  game.stage = valueNamed(Stage, saved.stage, "stage");
  game.step = valueNamed(Step, saved.step, "step");
  game.history = chain<History>(decodeRecord(saved.history) as object[]);
  [random.a, random.b, random.c, random.d] = saved.random;
  applyLayers(game);
  Object.assign(game, {
    stack: game.stack.map((entry) => reunited(game, entry)),
    pendingTriggers: game.pendingTriggers.map((trigger) => reunited(game, trigger)),
  });
  game.unsettled = fields.unsettled ?? true;
  return game;
}
