import type { Effect, Of, Selector } from "../card/index.ts";
import { pick, question } from "../choice/ask.ts";
import { classOf } from "../query/filter.ts";
import { amountOf } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import { rearrange, shuffleLibrary } from "../rules/library.ts";
import { announce } from "../rules/triggers.ts";
import { moveAll } from "../rules/zone-change.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../state/ids.ts";
import { showTo, showToAll } from "../state/knowledge.ts";
import { Zone } from "../state/layout.ts";
import { ownerOf } from "../state/objects.ts";
import { objectsIn } from "../state/zones.ts";
import { byEach, hasEnough, named, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** Instructions that look into hidden zones. */

export const look = defineEffect({
  kind: "look",
  bind: named,
  apply(node, cards, game, frame): undefined {
    const seats = performers(node, game, frame);
    for (const id of cards) showTo(game, seats.length === 1 ? (seats[0] as Seat) : ownerOf(game, id), id);
  },
});

/** CR 701.20a. */
export const reveal = defineEffect({
  kind: "reveal",
  bind: named,
  possible: (node, game, frame) => hasEnough(game, node.what, frame),
  apply(_, cards, game): undefined {
    for (const id of cards) {
      showToAll(game, id);
      announce(game, "reveal", id, NONE, ownerOf(game, id));
    }
  },
});

/** Shows the searcher the whole of the zone, and returns whose it is (CR 701.23a). */
function openZone(game: Game, what: Selector, seat: Seat, frame: Frame): Seat {
  const filter = typeof what !== "string" && "filter" in what ? what.filter : undefined;
  const whose = filter?.owner ?? filter?.controller;
  const owner = (whose && select(game, whose, frame)[0]) ?? seat;
  if (filter) for (const id of objectsIn(game, owner, classOf(filter).zone)) showTo(game, seat, id);
  return owner;
}

export const search = defineEffect({
  kind: "search",
  bind: performers,
  apply(node, seats, game, frame) {
    const parts = typeof node.what !== "string" && node.what.kind === "union" ? node.what.of : [node.what];
    return byEach(node, seats, frame, (seat) => [
      ...new Set(parts.flatMap((part) => present(game, part, frame, node, openZone(game, part, seat, frame)))),
    ]);
  },
});

export const shuffle = defineEffect({
  kind: "shuffle",
  bind: performers,
  apply(_, seats, game, frame): undefined {
    for (const seat of seats) shuffleLibrary(game, seat, frame.resultOf("search")?.ids ?? NO_IDS);
  },
});

/** CR 701.22a, 701.25a: look at the top cards, send some away, and order the rest. */
function sortTop(
  node: Of<Effect, "scry" | "surveil">,
  seats: readonly Seat[],
  game: Game,
  frame: Frame,
): readonly Id[] {
  return byEach(node, seats, frame, (seat) => {
    const amount = amountOf(game, node.amount, frame);
    if (amount === 0) return NO_IDS;
    const cards = objectsIn(game, seat, Zone.Library, amount);
    for (const id of cards) showTo(game, seat, id);
    const away = pick(game, question(seat, node.kind, frame, node), cards, 0, cards.length);
    const kept = cards.filter((id) => !away.includes(id));
    rearrange(game, pick(game, question(seat, "order", frame, node), kept, kept.length, kept.length), {});
    if (node.kind === "scry") rearrange(game, away, { position: "bottom" });
    else moveAll(game, away, Zone.Graveyard);
    announce(game, node.kind, NONE, NONE, seat, cards.length);
    return cards;
  });
}

export const scry = defineEffect<"scry">({ kind: "scry", bind: performers, apply: sortTop });
export const surveil = defineEffect<"surveil">({ kind: "surveil", bind: performers, apply: sortTop });
