import { chooseNumber, question } from "../choice/ask.ts";
import { Trait } from "../profile/traits.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Field, Zone } from "../state/layout.ts";
import { controllerOf, profileOf, read } from "../state/objects.ts";
import { objectsIn } from "../state/zones.ts";
import { countersOn, putCounters } from "./counters.ts";
import { frameOf } from "./listeners.ts";
import { announce } from "./triggers.ts";

/** CR 714.2b, 702.155a: the chapters that a Saga has just reached, from `before` lore counters. */
export function reachChapters(game: Game, id: Id, before: number): void {
  const { finalChapter, traits } = profileOf(game, id);
  const now = countersOn(game, id, "lore");
  const readsAhead = traits & Trait.ReadAhead && read(game, id, Field.ArrivedOnTurn) === game.turn;
  for (let chapter = readsAhead ? now : before + 1; chapter <= Math.min(now, finalChapter); chapter++)
    announce(game, "chapter", id, NONE, controllerOf(game, id), chapter);
}

/** CR 714.3a-b. */
export function openSaga(game: Game, id: Id): void {
  const { finalChapter, traits } = profileOf(game, id);
  const chapter =
    traits & Trait.ReadAhead
      ? chooseNumber(game, question(controllerOf(game, id), "amount", frameOf(game, id)), 1, finalChapter)
      : 1;
  putCounters(game, id, "lore", chapter);
}

/** As the active player's precombat main phase begins (CR 714.3c). */
export function advanceSagas(game: Game): void {
  for (const id of objectsIn(game, game.active, Zone.Battlefield))
    if (profileOf(game, id).finalChapter > 0) putCounters(game, id, "lore", 1);
}

/** Whether a Saga's chapter or a dungeon's room has triggered, and not yet left the stack. */
export function hasChapterWaiting(game: Game, id: Id): boolean {
  const isItsChapter = ({ frame }: { frame: Frame }) => frame.source === id && frame.event?.on === "chapter";
  return game.stack.some(isItsChapter) || game.pendingTriggers.some(isItsChapter);
}

/** CR 714.4. */
export function isFinishedSaga(game: Game, id: Id): boolean {
  const { finalChapter } = profileOf(game, id);
  return finalChapter > 0 && countersOn(game, id, "lore") >= finalChapter && !hasChapterWaiting(game, id);
}
