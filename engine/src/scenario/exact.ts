import type { Answer } from "../choice/decision.ts";
import { locating } from "../errors.ts";
import { loadGame } from "../save/save.ts";
import type { Game } from "../state/game.ts";
import { NONE, slotOf } from "../state/ids.ts";
import { Field } from "../state/layout.ts";
import { read, write } from "../state/objects.ts";
import type { DeckKnowledge } from "../view/seat-view.ts";
import { PLAYER_ZONES, positionError } from "./entries.ts";
import type { Position } from "./position-schema.ts";
import type { References } from "./references.ts";

/** An exported position's `exact` field: the seat's view as a saved game, for what card names cannot say. */

/** The label that an export gives the object in a slot. */
export const slotLabel = (slot: number): string => `c${slot}`;

const sortKeys = (_: string, value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** FNV-1a of the fields that people read, to tell when they no longer describe the saved game. */
export function checksumOf({ exact: _, ...readable }: Position): number {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(readable, sortKeys))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

/** A decision in progress: the answers given since the clean point at which a game starts. */
export interface Recorded {
  readonly answers: readonly Answer[];
  readonly asksPayment: boolean;
}

export class ExactSetup {
  readonly recorded: Recorded;
  readonly #position: Position;
  readonly #snapshot: Game;
  readonly #knowledge: DeckKnowledge;

  constructor(position: Position, { checksum, save }: NonNullable<Position["exact"]>, seed: number) {
    if (checksum !== checksumOf(position))
      throw positionError("the position was edited after its export: remove this field to play it as written", "exact");
    const { snapshot, answers, options } = locating({ path: "exact.save" }, () => loadGame(save));
    this.#position = position;
    this.#snapshot = snapshot.copy();
    this.#snapshot.random.reseed(seed);
    this.#knowledge = { decks: options.decks, openLists: options.openLists };
    this.recorded = { answers, asksPayment: options.asksPayment === true };
  }

  knowledgeOf(): DeckKnowledge {
    return this.#knowledge;
  }

  start(chooser: Game["chooser"], references: References): Game {
    const game = this.#snapshot.copy();
    const { players, stack = [] } = this.#position;
    const entries = [...stack, ...players.flatMap((player) => PLAYER_ZONES.flatMap((zone) => player[zone] ?? []))];
    const labels = new Set(entries.map((entry) => typeof entry !== "string" && entry.id));
    game.chooser = chooser;
    for (let slot = game.seats; slot < game.slots; slot++) {
      const remembered = read(game, slot, Field.Remembers);
      write(game, slot, Field.Serial, remembered === NONE ? slot : slotOf(remembered));
    }
    for (let slot = game.seats; slot < game.slots; slot++)
      if (labels.has(slotLabel(slot))) references.label(game, read(game, slot, Field.Id), slotLabel(slot));
    return game;
  }
}
