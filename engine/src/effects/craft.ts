import type { Effect } from "../card/effect.ts";
import type { Of } from "../card/node.ts";
import type { Selector } from "../card/selector.ts";
import { pick, question } from "../choice/ask.ts";
import { matches } from "../query/filter.ts";
import { amountOf } from "../query/quantity.ts";
import { moveAll } from "../rules/zone-change.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { objectsIn, zoneNamed } from "../state/zones.ts";
import { defineEffect } from "./define.ts";

type Materials = Of<Effect, "exileMaterials">;

function materials(game: Game, { what }: Materials, frame: Frame): { options: Id[]; count: number } {
  const { filter = {}, count = 1 } = what as Of<Selector, "choose">;
  const zones = filter.zone ? [zoneNamed(filter.zone)] : [Zone.Battlefield, Zone.Graveyard];
  const options = zones
    .flatMap((zone) => objectsIn(game, frame.actor, zone))
    .filter((id) => matches(game, filter, id, frame));
  return { options, count: amountOf(game, count, frame) };
}

export const exileMaterials = defineEffect({
  kind: "exileMaterials",
  possible(node, game, frame) {
    const { options, count } = materials(game, node, frame);
    return options.length >= count;
  },
  bind(node, game, frame) {
    const { options, count } = materials(game, node, frame);
    return pick(
      game,
      question(frame.actor, "choose", frame, node),
      options,
      count,
      node.orMore ? options.length : count,
    );
  },
  apply: (_, ids, game) => moveAll(game, ids, Zone.Exile),
});
