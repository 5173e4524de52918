import { ask } from "../../choice/ask.ts";
import { Trait } from "../../profile/traits.ts";
import { GameEvent } from "../../state/event.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Aspect, Status, Zone } from "../../state/layout.ts";
import {
  controllerOf,
  defenderOf,
  hasStatus,
  isCreature,
  isPermanent,
  isTapped,
  setStatus,
} from "../../state/objects.ts";
import { protectorOf } from "../../state/seats.ts";
import { firstIn, nextAfter } from "../../state/zones.ts";
import { changed } from "../changed.ts";
import { emit } from "../triggers.ts";
import { isAttacking } from "./attack.ts";
import { blockBands } from "./banding.ts";
import { mayBlock } from "./evasion.ts";
import { tollsDue } from "./tolls.ts";

export const isBlocking = (game: Game, id: Id): boolean =>
  isPermanent(game, id) && hasStatus(game, id, Status.Blocking);

/** The creatures still in combat that block an attacker. */
export function blockersOf(game: Game, attacker: Id): Id[] {
  const { blocks } = game;
  const blockers: Id[] = [];
  for (let i = 0; i < blocks.length; i += 2)
    if (blocks[i + 1] === attacker && isBlocking(game, blocks[i] as Id)) blockers.push(blocks[i] as Id);
  return blockers;
}

/** The attackers still in combat that a creature blocks. */
export function blockedBy(game: Game, blocker: Id): Id[] {
  const { blocks } = game;
  const attackers: Id[] = [];
  for (let i = 0; i < blocks.length; i += 2)
    if (blocks[i] === blocker && isAttacking(game, blocks[i + 1] as Id)) attackers.push(blocks[i + 1] as Id);
  return attackers;
}

/** CR 509.1. */
export function declareBlockers(game: Game): void {
  for (let offset = 1; offset < game.seats; offset++) declareFor(game, (game.active + offset) % game.seats);
  if (game.table.traits & Trait.Banding) blockBands(game);
  if (game.blocks.length > 0) changed(game, Aspect.Combat);
  if (game.heard.block || game.heard.blockedBy || game.heard.blocked || game.heard.unblocked)
    emit(game, blockEvents(game));
}

function declareFor(game: Game, seat: Seat): void {
  const attackers = game.attackers.filter(
    (id) => isAttacking(game, id) && protectorOf(game, defenderOf(game, id)) === seat,
  );
  const blockers: Id[] = [];
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    if (isCreature(game, id) && !isTapped(game, id) && attackers.some((attacker) => mayBlock(game, id, attacker)))
      blockers.push(id);
  }
  if (blockers.length === 0) return;
  const pairs = ask(game, { kind: "block", seat, blockers, attackers });
  if (game.table.restricted.block) tollsDue(game, seat, "block", pairs)();
  for (let i = 0; i < pairs.length; i += 2) {
    setStatus(game, pairs[i] as Id, Status.Blocking);
    setStatus(game, pairs[i + 1] as Id, Status.Blocked);
  }
  if (pairs.length > 0) game.blocks = game.blocks.concat(pairs);
}

function blockEvents(game: Game): GameEvent[] {
  return game.attackers
    .filter((attacker) => isAttacking(game, attacker))
    .flatMap((attacker) => {
      const blockers = blockersOf(game, attacker);
      const blocks = blockers.map(
        (blocker) => new GameEvent("block", blocker, attacker, controllerOf(game, blocker), 1),
      );
      return [
        ...blocks,
        ...blockers.map((blocker) => new GameEvent("blockedBy", attacker, blocker, game.active, 1)),
        new GameEvent(blockers.length > 0 ? "blocked" : "unblocked", attacker, NONE, game.active, blockers.length),
      ];
    });
}
