import { Keyword, Rule } from "../profile/bits.ts";
import type { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Aspect, Field, Status, Zone } from "../state/layout.ts";
import { add, clearStatus, hasKeyword, hasRule, read, write } from "../state/objects.ts";
import { changed } from "./changed.ts";
import { spendCounter } from "./counters.ts";
import { tapAll } from "./tapping.ts";
import { commitMoves, proposeMove } from "./zone-change.ts";

/** The move that destroying a permanent comes to: none if it is indestructible or regenerates (CR 701.19a). */
export function proposeDestruction(game: Game, id: Id, allowRegeneration: boolean): GameEvent | null {
  if (hasKeyword(game, id, Keyword.Indestructible)) return null;
  if (
    !allowRegeneration ||
    read(game, id, Field.RegenerationShields) === 0 ||
    hasRule(game, id, Rule.CantBeRegenerated)
  ) {
    return proposeMove(game, id, Zone.Graveyard, "destroy");
  }
  add(game, id, Field.RegenerationShields, -1);
  write(game, id, Field.Damage, 0);
  clearStatus(game, id, Status.InCombat | Status.Deathtouched);
  changed(game, Aspect.Combat);
  tapAll(game, [id]);
  return null;
}

/** Returns those that were destroyed. */
export function destroyAll(game: Game, ids: readonly Id[], allowRegeneration: boolean): readonly Id[] {
  return commitMoves(
    game,
    ids
      .filter((id) => hasKeyword(game, id, Keyword.Indestructible) || !spendCounter(game, id, "shield"))
      .flatMap((id) => proposeDestruction(game, id, allowRegeneration) ?? []),
  );
}
