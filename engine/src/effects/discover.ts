import type { Effect, Filter, Of } from "../card/index.ts";
import { confirm, question } from "../choice/ask.ts";
import { matches } from "../query/filter.ts";
import { amountOf } from "../query/quantity.ts";
import { shuffleCards } from "../rules/library.ts";
import { moveAll, moveTo } from "../rules/zone-change.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, successorOf } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { isIn } from "../state/objects.ts";
import { objectsIn } from "../state/zones.ts";
import { byEach, performers } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { type Cast, play, waysToCast } from "./playing.ts";

const CAST_FOR_NOTHING: Cast = { kind: "cast", what: { kind: "result", of: "exile" }, free: true };

const OFFER: Effect = { kind: "may", effects: [CAST_FOR_NOTHING] };

function discoverOne(game: Game, { amount, cascade }: Of<Effect, "discover">, frame: Frame): readonly Id[] {
  const seat = frame.actor;
  const manaValue = { is: cascade ? "lessThan" : "atMost", value: amountOf(game, amount, frame) } as const;
  const wanted: Filter = { notTypes: ["land"], manaValue };
  const exiled: Id[] = [];
  let found = NONE;
  for (const top of objectsIn(game, seat, Zone.Library)) {
    const card = moveTo(game, top, Zone.Exile);
    if (card === NONE) continue;
    exiled.push(card);
    if (!matches(game, wanted, card, frame)) continue;
    found = card;
    break;
  }
  if (found !== NONE) {
    const own = frame.copy();
    own.record("exile", [found], 1);
    const casts =
      waysToCast(game, CAST_FOR_NOTHING, found, own, wanted).length > 0 &&
      confirm(game, question(seat, "may", own, OFFER));
    if (casts) play(game, CAST_FOR_NOTHING, found, own, wanted);
    else if (!cascade) moveTo(game, found, Zone.Hand);
  }
  const rest = moveAll(
    game,
    exiled.filter((id) => isIn(game, id, Zone.Exile)),
    Zone.Library,
    "move",
    { position: "bottom" },
  );
  shuffleCards(
    game,
    rest.map(successorOf).filter((id) => isIn(game, id, Zone.Library)),
  );
  return found === NONE ? NO_IDS : [found];
}

export const discover = defineEffect({
  kind: "discover",
  bind: performers,
  apply: (node, seats, game, frame) => byEach(node, seats, frame, () => discoverOne(game, node, frame)),
});
