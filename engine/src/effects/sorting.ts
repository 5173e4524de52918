import type { Effect, Of } from "../card/index.ts";
import { chooseAmong, pick, question } from "../choice/ask.ts";
import { manaValueOf, noteRead } from "../query/characteristics.ts";
import { matches } from "../query/filter.ts";
import { amountOf } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import { rearrange, revealCard } from "../rules/library.ts";
import { announce } from "../rules/triggers.ts";
import { moveAll } from "../rules/zone-change.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat, successorOf } from "../state/ids.ts";
import { showTo, showToAll } from "../state/knowledge.ts";
import { Zone } from "../state/layout.ts";
import { isIn, ownerOf } from "../state/objects.ts";
import { playersOf, seatAfter } from "../state/seats.ts";
import { firstIn, nextAfter, objectsIn } from "../state/zones.ts";
import { byEach, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** Instructions that go through the top of a library, or that divide cards. */

type Sort = Of<Effect, "scry" | "surveil" | "fateseal">;

/** CR 701.22a, 701.25a, 701.29a: `seat` looks at the top of `owner`'s library, sends some away, and orders the rest. */
function sortTop(game: Game, node: Sort, seat: Seat, owner: Seat, frame: Frame): readonly Id[] {
  const amount = amountOf(game, node.amount, frame);
  if (amount === 0) return NO_IDS;
  const cards = objectsIn(game, owner, Zone.Library, amount);
  for (const id of cards) showTo(game, seat, id);
  const away = pick(game, question(seat, node.kind === "surveil" ? "surveil" : "scry", frame, node), cards, 0, amount);
  const kept = cards.filter((id) => !away.includes(id));
  rearrange(game, pick(game, question(seat, "order", frame, node), kept, kept.length, kept.length), {});
  if (node.kind === "surveil") moveAll(game, away, Zone.Graveyard);
  else rearrange(game, away, { position: "bottom" });
  if (node.kind !== "fateseal") announce(game, node.kind, NONE, NONE, seat, cards.length);
  return cards;
}

const sortOwn = (node: Sort, seats: readonly Seat[], game: Game, frame: Frame) =>
  byEach(node, seats, frame, (seat) => sortTop(game, node, seat, seat, frame));

export const scry = defineEffect<"scry">({ kind: "scry", bind: performers, apply: sortOwn });
export const surveil = defineEffect<"surveil">({ kind: "surveil", bind: performers, apply: sortOwn });

export const fateseal = defineEffect({
  kind: "fateseal",
  bind: (_, game, frame) => [seatAfter(game, frame.actor)],
  apply: (node, [owner], game, frame) => sortTop(game, node, frame.actor, owner as Seat, frame),
});

/** CR 701.30. */
export const clash = defineEffect({
  kind: "clash",
  bind: (_, game, frame) =>
    playersOf(game).filter((seat) => seat === frame.actor || seat === seatAfter(game, frame.actor)),
  apply(node, seats, game, frame) {
    const cards = seats.flatMap((seat) => objectsIn(game, seat, Zone.Library, 1));
    for (const id of cards) {
      revealCard(game, id);
      noteRead(game, id);
    }
    const winner = cards.find((id) =>
      cards.every((rival) => rival === id || manaValueOf(game, id) > manaValueOf(game, rival)),
    );
    const away = cards.flatMap((id) => pick(game, question(ownerOf(game, id), "scry", frame, node), [id], 0, 1));
    rearrange(game, away, { position: "bottom" });
    return winner !== undefined && ownerOf(game, winner) === frame.actor ? 1 : 0;
  },
});

/** The result is the cards that fit. All that it went through count as revealed, or exiled, for later instructions. */
export const revealUntil = defineEffect({
  kind: "revealUntil",
  bind: performers,
  apply(node, seats, game, frame) {
    const hits: Id[] = [];
    const seen = byEach(node, seats, frame, (seat) => {
      const cards: Id[] = [];
      const enough = hits.length + amountOf(game, node.count ?? 1, frame);
      for (let id = firstIn(game, seat, Zone.Library); id !== NONE && hits.length < enough; id = nextAfter(game, id)) {
        revealCard(game, id);
        cards.push(id);
        if (matches(game, node.filter, id, frame)) hits.push(id);
      }
      return cards;
    });
    if (!node.exile) {
      frame.record("reveal", seen, seen.length);
      return hits;
    }
    const inExile = (ids: readonly Id[]) => ids.map(successorOf).filter((id) => isIn(game, id, Zone.Exile));
    const exiled = inExile(moveAll(game, seen, Zone.Exile));
    frame.record("reveal", exiled, exiled.length);
    frame.record("exile", exiled, exiled.length);
    return inExile(hits);
  },
});

/** CR 700.3. It binds the chosen pile. */
export const piles = defineEffect({
  kind: "piles",
  bind(node, game, frame) {
    const all = present(game, node.what, frame, node);
    const [separator] = performers(node, game, frame);
    const [chooser] = select(game, node.chooser, frame);
    if (separator === undefined || chooser === undefined || all.length === 0) return NO_IDS;
    const first = pick(game, question(separator, "pile", frame, node), all, 0, all.length);
    if (node.firstFaceUp) for (const id of first) showToAll(game, id);
    const both = [first, all.filter((id) => !first.includes(id))];
    return chooseAmong(game, question(chooser, "pile", frame, node), both, (pile) => ({ uses: pile }));
  },
  apply: (_, pile) => pile,
});
