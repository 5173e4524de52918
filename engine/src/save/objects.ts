import { Keyword, Mana, Rule, Type } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, slotOf } from "../state/ids.ts";
import { Field, Status, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import { cardOf, faceOf, hasStatus, profileOf, read, write, zoneOf } from "../state/objects.ts";
import type { Notes } from "../state/records.ts";
import { resetComputed } from "../state/rows.ts";
import { link } from "../state/zones.ts";
import { flagNames, flagsNamed, nameOf, valueNamed } from "./names.ts";
import type { SavedDefinitions, SavedProfile, SavedText } from "./profiles.ts";
import { decodeRecord, encodeRecord } from "./records.ts";

/** The plain numbers of a row, each with the value at which it is left out. */
export const NUMBERS = {
  owner: [Field.Owner, 0],
  holder: [Field.Holder, 0],
  baseController: [Field.BaseController, 0],
  serial: [Field.Serial, 0],
  timestamp: [Field.Timestamp, 0],
  arrivedOnTurn: [Field.ArrivedOnTurn, 0],
  knownBy: [Field.KnownBy, -1],
  attachedTo: [Field.AttachedTo, NONE],
  attacks: [Field.Attacks, NONE],
  ghost: [Field.Ghost, NONE],
  remembers: [Field.Remembers, NONE],
  damage: [Field.Damage, 0],
  regenerationShields: [Field.RegenerationShields, 0],
  plusOneCounters: [Field.PlusOneCounters, 0],
  loyalty: [Field.Loyalty, 0],
  counterPower: [Field.CounterPower, 0],
  counterToughness: [Field.CounterToughness, 0],
} as const;

/** Those of them that hold an id. */
export const ID_FIELDS: readonly Field[] = [Field.AttachedTo, Field.Attacks, Field.Ghost, Field.Remembers];

/** What the layers had made of an object that they no longer apply to. */
interface Frozen {
  controller: number;
  power: number;
  toughness: number;
  types?: string[];
  colors?: string[];
  keywords?: string[];
  rules?: string[];
  text?: SavedText;
}

export type SavedObject = { -readonly [Name in keyof typeof NUMBERS]?: number } & {
  id: Id;
  zone: string;
  card: SavedProfile;
  face?: SavedProfile;
  status?: string[];
  notes?: unknown;
  frozen?: Frozen;
};

const DERIVED_STATUS = Status.HasNotes | Status.Modified;

export function saveObject(game: Game, id: Id, definitions: SavedDefinitions): SavedObject {
  const [zone, card, face] = [zoneOf(game, id), cardOf(game, id), faceOf(game, id)];
  const saved: SavedObject = { id, zone: nameOf(Zone, zone), card: definitions.refer(card, card) };
  if (face !== card) saved.face = definitions.refer(face, card);
  for (const [name, [field, usual]] of Object.entries(NUMBERS)) {
    if (read(game, id, field) !== usual) saved[name as keyof typeof NUMBERS] = read(game, id, field);
  }
  const status = flagNames(Status, read(game, id, Field.Status) & ~DERIVED_STATUS);
  if (status) saved.status = status;
  if (hasStatus(game, id, Status.HasNotes)) saved.notes = encodeRecord(notesOn(game, id));
  if (zone >= Zone.PhasedOut && zone !== Zone.Player) saved.frozen = freeze(game, id);
  return saved;
}

function freeze(game: Game, id: Id): Frozen {
  const profile = profileOf(game, id);
  return encodeRecord({
    controller: read(game, id, Field.Controller),
    power: read(game, id, Field.Power),
    toughness: read(game, id, Field.Toughness),
    types: flagNames(Type, read(game, id, Field.Types)),
    colors: flagNames(Mana, read(game, id, Field.Colors)),
    keywords: flagNames(Keyword, read(game, id, Field.Keywords)),
    rules: flagNames(Rule, read(game, id, Field.Rules)),
    text: profile === faceOf(game, id) ? undefined : { abilities: profile.abilities, subtypes: profile.subtypes },
  }) as Frozen;
}

/** Objects must be loaded in the order of their zones. */
export function loadObject(game: Game, saved: SavedObject, profile: (saved: SavedProfile) => Profile): void {
  const { id, frozen } = saved;
  const zone = valueNamed(Zone, saved.zone, "zone");
  for (const [name, [field, usual]] of Object.entries(NUMBERS))
    write(game, id, field, saved[name as keyof typeof NUMBERS] ?? usual);
  write(game, id, Field.Id, id);
  write(game, id, Field.Card, profile(saved.card).index);
  write(game, id, Field.Face, profile(saved.face ?? saved.card).index);
  write(game, id, Field.Status, flagsNamed(Status, saved.status, "status"));
  if (zone === Zone.Player) write(game, id, Field.Zone, zone);
  else link(game, id, saved.holder ?? 0, zone);
  if (saved.notes) note(game, id, decodeRecord(saved.notes) as Notes);
  resetComputed(game, id);
  game.slots = Math.max(game.slots, slotOf(id) + 1);
  if (frozen) thaw(game, id, frozen);
}

function thaw(
  game: Game,
  id: Id,
  { controller, power, toughness, types, colors, keywords, rules, text }: Frozen,
): void {
  write(game, id, Field.Controller, controller);
  write(game, id, Field.Power, power);
  write(game, id, Field.Toughness, toughness);
  write(game, id, Field.Types, flagsNamed(Type, types, "type"));
  write(game, id, Field.Colors, flagsNamed(Mana, colors, "colour"));
  write(game, id, Field.Keywords, flagsNamed(Keyword, keywords, "keyword"));
  write(game, id, Field.Rules, flagsNamed(Rule, rules, "rule"));
  if (text) write(game, id, Field.Profile, game.table.derive(faceOf(game, id), text, () => text).index);
}
