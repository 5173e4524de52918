import type { Effect } from "../../card/index.ts";
import { confirm, question } from "../../choice/ask.ts";
import { hasNamedKeyword } from "../../query/characteristics.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE } from "../../state/ids.ts";
import { note, notesOn } from "../../state/notes.ts";
import { controllerOf } from "../../state/objects.ts";
import { frameOf } from "../listeners.ts";
import { announce } from "../triggers.ts";

/** CR 701.43a. */
export function exert(game: Game, id: Id): void {
  const seat = controllerOf(game, id);
  note(game, seat, { exerted: [...(notesOn(game, seat).exerted ?? NO_IDS), id] });
  announce(game, "exert", id, NONE, seat);
}

const EXERT: Effect = { kind: "exert", what: "self" };

/** An optional cost to attack (CR 701.43d). */
export function offerExertion(game: Game, attackers: readonly Id[]): void {
  for (const id of attackers) {
    if (hasNamedKeyword(game, id, "exert") && confirm(game, question(game.active, "may", frameOf(game, id), EXERT)))
      exert(game, id);
  }
}
