import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Aspect, Status, Zone } from "../state/layout.ts";
import { clearStatus, controllerOf, hasStatus, hostOf, setStatus } from "../state/objects.ts";
import { expectActions, resetComputed, stopWatching, updateWatching } from "../state/rows.ts";
import { allIn, objectsIn, relink } from "../state/zones.ts";
import { changed } from "./changed.ts";
import { announce } from "./triggers.ts";

/** What is attached to these, directly or not, among `candidates`. */
function attachmentsOf(game: Game, hosts: readonly Id[], candidates: readonly Id[]): Id[] {
  const hostSet = new Set(hosts);
  const direct = candidates.filter((id) => hostSet.has(hostOf(game, id)));
  return direct.length === 0
    ? []
    : [
        ...direct,
        ...attachmentsOf(
          game,
          direct,
          candidates.filter((id) => !direct.includes(id)),
        ),
      ];
}

/** CR 702.26b, 702.26g. It is no change of zone, so the permanent keeps its id. */
export function phaseOut(game: Game, ids: readonly Id[]): void {
  const indirect = attachmentsOf(game, ids, allIn(game, Zone.Battlefield));
  for (const id of indirect) setStatus(game, id, Status.PhasedOutIndirectly);
  for (const id of new Set([...ids, ...indirect])) {
    stopWatching(game, id);
    clearStatus(game, id, Status.InCombat | Status.Modified);
    relink(game, id, controllerOf(game, id), Zone.PhasedOut);
  }
  changed(game, Aspect.Everything);
}

/** CR 702.26a, 610.4a. */
export function phaseInAtUntap(game: Game, seat: Seat): void {
  const staysOut = (id: Id) =>
    hasStatus(game, id, Status.PhasedOutIndirectly) || game.banished.some(({ card }) => card === id);
  phaseIn(
    game,
    objectsIn(game, seat, Zone.PhasedOut).filter((id) => !staysOut(id)),
  );
}

export function phaseIn(game: Game, direct: readonly Id[]): void {
  const isIndirect = (id: Id) => hasStatus(game, id, Status.PhasedOutIndirectly);
  const returning = [...direct, ...attachmentsOf(game, direct, allIn(game, Zone.PhasedOut).filter(isIndirect))];
  for (const id of returning) {
    clearStatus(game, id, Status.PhasedOutIndirectly);
    resetComputed(game, id);
    relink(game, id, controllerOf(game, id), Zone.Battlefield);
    updateWatching(game, id);
    expectActions(game, id);
  }
  changed(game, Aspect.Everything);
  for (const id of returning) announce(game, "phaseIn", id, NONE, controllerOf(game, id));
}
