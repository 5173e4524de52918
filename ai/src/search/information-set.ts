import {
  cardOf,
  countIn,
  type Decision,
  damageOn,
  firstIn,
  type Game,
  isTapped,
  knows,
  lifeOf,
  NONE,
  nextAfter,
  powerOf,
  type Seat,
  toughnessOf,
  Zone,
} from "stackwise/engine";

import { mix } from "../policy/index.ts";

/** A key for a decision as one seat sees it: worlds that differ only in what that seat cannot see share it. */
export function informationSet(game: Game, decision: Decision, viewer: Seat): number {
  let hash = mix(mix(mix(game.turn, game.step), decision.seat), decision.kind.length);
  hash = mix(mix(hash, game.clock), game.passes);
  for (let seat = 0; seat < game.seats; seat++) {
    hash = mix(mix(hash, lifeOf(game, seat)), countIn(game, seat, Zone.Hand));
    for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
      // Which row a card of theirs came from differs from world to world, but answers name rows.
      hash = mix(mix(hash, id), knows(game, viewer, id) ? cardOf(game, id).index : NONE);
      hash = mix(
        mix(hash, powerOf(game, id) * 64 + toughnessOf(game, id)),
        damageOn(game, id) * 2 + Number(isTapped(game, id)),
      );
    }
  }
  for (let id = firstIn(game, viewer, Zone.Hand); id !== NONE; id = nextAfter(game, id))
    hash = mix(mix(hash, id), cardOf(game, id).index);
  for (const id of game.attackers) hash = mix(hash, id);
  for (const id of game.blocks) hash = mix(hash, id);
  for (const { id, frame } of game.stack) {
    hash = mix(mix(hash, knows(game, viewer, id) ? cardOf(game, id).index : NONE), frame.x);
    for (const group of frame.targets) for (const target of group) hash = mix(hash, target);
  }
  return hash;
}
