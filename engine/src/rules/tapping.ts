import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Aspect, Status } from "../state/layout.ts";
import { clearStatus, controllerOf, hasStatus, isTapped, profileOf, setStatus } from "../state/objects.ts";
import { changed, changedApartFromMana } from "./changed.ts";
import { spendCounter } from "./counters.ts";
import { permanentCant } from "./prohibitions.ts";
import { emit } from "./triggers.ts";

/** Each returns those that changed. */
export const tapAll = (game: Game, ids: readonly Id[]): readonly Id[] => turnAll(game, ids, true);
export const untapAll = (game: Game, ids: readonly Id[]): readonly Id[] =>
  turnAll(
    game,
    game.table.restricted.untap || ids.some((id) => hasStatus(game, id, Status.HasNotes))
      ? ids.filter((id) => isTapped(game, id) && !permanentCant(game, id, "untap") && !spendCounter(game, id, "stun"))
      : ids,
    false,
  );

function turnAll(game: Game, ids: readonly Id[], tap: boolean): readonly Id[] {
  const turned = ids.every((id) => isTapped(game, id) !== tap) ? ids : ids.filter((id) => isTapped(game, id) !== tap);
  if (turned.length === 0) return turned;
  for (const id of turned) {
    if (tap) setStatus(game, id, Status.Tapped);
    else clearStatus(game, id, Status.Tapped);
  }
  if (turned.some((id) => profileOf(game, id).manaAbilities.length > 0)) changed(game, Aspect.Tapped);
  else changedApartFromMana(game, Aspect.Tapped);
  if (tap ? game.heard.tap : game.heard.untap) {
    emit(
      game,
      turned.map((id) => new GameEvent(tap ? "tap" : "untap", id, NONE, controllerOf(game, id), 0)),
    );
  }
  return turned;
}
