import type { Filter } from "../../card/index.ts";
import type { Script, TargetNode } from "../../profile/script.ts";
import { classOf, isMember } from "../../query/filter.ts";
import { includes } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE } from "../../state/ids.ts";
import { controllerOf, isPlayer, lastControllerOf } from "../../state/objects.ts";
import { hasLost } from "../../state/seats.ts";
import { firstIn, nextAfter } from "../../state/zones.ts";
import { canBeTargeted } from "../protection.ts";

/** What may be targeted (CR 115). */

function isTaken(node: TargetNode, id: Id, frame: Frame): boolean {
  return (
    id === frame.entry ||
    (frame.targets.length > 0 &&
      node.distinct === true &&
      frame.targets.some((group, index) => index < node.id && group.includes(id)))
  );
}

export function isLegalTarget(game: Game, node: TargetNode, id: Id, frame: Frame): boolean {
  const fits = isPlayer(game, id)
    ? node.players !== undefined && !hasLost(game, id) && includes(game, node.players, id, frame)
    : (node.filter !== undefined && isMember(game, node.filter, id, frame)) ||
      (node.orFilter !== undefined && isMember(game, node.orFilter, id, frame));
  return fits && !isTaken(node, id, frame) && canBeTargeted(game, id, frame);
}

/** Whether a target may be chosen beside others of the same slot. */
export const goesWith = (game: Game, { holders }: TargetNode, id: Id, others: readonly Id[]): boolean =>
  others.every(
    (other) =>
      other !== id && (!holders || (lastControllerOf(game, other) === controllerOf(game, id)) === (holders === "same")),
  );

/** Players first. `limit` ends the look early. */
export function legalTargets(game: Game, node: TargetNode, frame: Frame, limit = Number.POSITIVE_INFINITY): Id[] {
  const found: Id[] = [];
  if (node.players !== undefined) {
    for (let seat = 0; seat < game.seats; seat++)
      if (isLegalTarget(game, node, seat, frame) && found.push(seat) >= limit) return found;
  }
  if (node.filter !== undefined) addTargets(game, node, node.filter, frame, found, limit);
  if (node.orFilter !== undefined && found.length < limit) addTargets(game, node, node.orFilter, frame, found, limit);
  return found;
}

function addTargets(game: Game, node: TargetNode, filter: Filter, frame: Frame, found: Id[], limit: number): void {
  const objects = classOf(filter);
  for (let seat = 0; seat < game.seats; seat++) {
    for (let id = firstIn(game, seat, objects.zone); id !== NONE; id = nextAfter(game, id)) {
      if (
        objects.fits(game, id, frame, id) &&
        !isTaken(node, id, frame) &&
        canBeTargeted(game, id, frame) &&
        found.push(id) >= limit
      )
        return;
    }
  }
}

/** CR 608.2b. Drops the illegal targets from a resolving frame; false if it had targets and none is left. */
export function keepLegalTargets(game: Game, script: Script, frame: Frame): boolean {
  let had = 0;
  let kept = 0;
  let remaining: (readonly Id[])[] | null = null;
  for (const { node } of script.targets) {
    const chosen = frame.targets[node.id] ?? NO_IDS;
    const legal = chosen.filter(
      (id) =>
        isLegalTarget(game, node, id, frame) &&
        (!node.holders ||
          goesWith(
            game,
            node,
            id,
            chosen.filter((other) => other !== id),
          )),
    );
    had += chosen.length;
    kept += legal.length;
    if (legal.length === chosen.length) continue;
    remaining ??= frame.targets.slice();
    remaining[node.id] = legal;
  }
  if (remaining !== null) frame.targets = remaining;
  return had === 0 || kept > 0;
}
