import type { Effect, Of, Selector } from "../card/index.ts";
import { confirm, pick, question } from "../choice/ask.ts";
import { mostPicked } from "../query/choose.ts";
import { classOf, matches } from "../query/filter.ts";
import { select } from "../query/select.ts";
import { revealCard, shuffleLibrary } from "../rules/library.ts";
import { cant } from "../rules/prohibitions.ts";
import { announce } from "../rules/triggers.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NO_IDS, NONE, type Seat } from "../state/ids.ts";
import { showTo } from "../state/knowledge.ts";
import { Zone } from "../state/layout.ts";
import { ownerOf, zoneOf } from "../state/objects.ts";
import { objectsIn, zoneNamed } from "../state/zones.ts";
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
    for (const id of cards) revealCard(game, id);
  },
});

type Search = Of<Effect, "search">;

const SEARCHED_LIBRARY = "searchedLibrary";

const filterOf = (what: Selector) => (typeof what !== "string" && "filter" in what ? what.filter : undefined);

/** Whose zones are searched: nobody's, if that player was a target that is no longer legal. */
function ownerSearched(game: Game, what: Selector, seat: Seat, frame: Frame): Seat | undefined {
  const whose = filterOf(what)?.owner ?? filterOf(what)?.controller;
  return whose ? select(game, whose, frame)[0] : seat;
}

/** CR 701.23a-b: cards in a graveyard must be found, and those in a hidden zone need not be. */
function searchZones(game: Game, node: Search, what: Selector, wanted: readonly Zone[], seat: Seat, frame: Frame) {
  const owner = ownerSearched(game, what, seat, frame);
  if (owner === undefined) return NO_IDS;
  const zones = cant(game, seat, "search", NONE, owner) ? wanted.filter((zone) => zone !== Zone.Library) : wanted;
  if (zones.length === 0) return NO_IDS;
  const cards = zones.flatMap((zone) => objectsIn(game, owner, zone));
  for (const id of cards) showTo(game, seat, id);
  if (owner === seat && zones.includes(Zone.Library)) announce(game, "search", NONE, NONE, seat);
  const filter = filterOf(what);
  const isChoice = typeof what !== "string" && what.kind === "choose";
  if (!filter || (isChoice && !node.alsoIn)) return present(game, what, frame, node, owner);
  const fitting = cards.filter((id) => matches(game, filter, id, frame));
  const inView = node.optionalLibrary ? NO_IDS : fitting.filter((id) => zoneOf(game, id) === Zone.Graveyard);
  const asked = question(seat, "choose", frame, node);
  if (!isChoice) {
    const hidden = fitting.filter((id) => !inView.includes(id));
    return [...inView, ...pick(game, asked, hidden, 0, hidden.length)];
  }
  const most = mostPicked(game, what, frame);
  return pick(
    game,
    asked,
    fitting,
    what.upTo ? 0 : Math.min(most, classOf(filter).readsCard ? inView.length : most),
    most,
  );
}

export const search = defineEffect({
  kind: "search",
  bind: performers,
  apply(node, seats, game, frame) {
    const parts = typeof node.what !== "string" && node.what.kind === "union" ? node.what.of : [node.what];
    return byEach(node, seats, frame, (seat) => {
      const inLibrary = !node.optionalLibrary || confirm(game, question(seat, "may", frame, node));
      if (inLibrary) frame.record(SEARCHED_LIBRARY, NO_IDS, 1);
      const zones = (part: Selector) => [
        ...(node.alsoIn ?? []).map(zoneNamed),
        ...(inLibrary ? [zoneNamed(filterOf(part)?.zone ?? "library")] : []),
      ];
      const found = [...new Set(parts.flatMap((part) => searchZones(game, node, part, zones(part), seat, frame)))];
      if (node.alsoIn) frame.record("foundInHand", NO_IDS, found.filter((id) => zoneOf(game, id) === Zone.Hand).length);
      return found;
    });
  },
});

export const shuffle = defineEffect({
  kind: "shuffle",
  bind: (node, game, frame) =>
    node.ifSearched && !frame.resultOf(SEARCHED_LIBRARY) ? NO_IDS : performers(node, game, frame),
  apply(_, seats, game, frame): undefined {
    for (const seat of seats) shuffleLibrary(game, seat, frame.resultOf("search")?.ids ?? NO_IDS);
  },
});
