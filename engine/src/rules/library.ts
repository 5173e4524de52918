import type { Profile } from "../profile/profile.ts";
import { GameEvent, type Placement } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../state/ids.ts";
import { showToAll } from "../state/knowledge.ts";
import { Aspect, Field, SeatField, Zone } from "../state/layout.ts";
import { ownerOf, read, write } from "../state/objects.ts";
import { setCard } from "../state/rows.ts";
import { writeSeat } from "../state/seats.ts";
import { firstIn, link, objectsIn, unlink } from "../state/zones.ts";
import { changed } from "./changed.ts";
import { cardBelow } from "./place.ts";
import { cant } from "./prohibitions.ts";
import { unlessReplaced } from "./replacements.ts";
import { announce } from "./triggers.ts";
import { commitMoves, proposeMove } from "./zone-change.ts";

/** One card at a time (CR 121.2). Returns the cards drawn, by the ids they had in the library. */
export function draw(game: Game, seat: Seat, count: number): readonly Id[] {
  if (count === 0 || !game.table.replaced.drawCards) return drawEach(game, seat, count);
  const event = new GameEvent("drawCards", NONE, NONE, seat, count);
  let drawn = NO_IDS;
  unlessReplaced(game, event, () => {
    drawn = drawEach(game, seat, event.amount);
  });
  return drawn;
}

function drawEach(game: Game, seat: Seat, count: number): readonly Id[] {
  const drawn: Id[] = [];
  for (let i = 0; i < count && !cant(game, seat, "draw"); i++) {
    const top = firstIn(game, seat, Zone.Library);
    if (top !== NONE) for (const id of commitMoves(game, [proposeMove(game, top, Zone.Hand, "draw")])) drawn.push(id);
    else if (drawFromNothing(game, seat)) break;
  }
  return drawn;
}

/** CR 121.4. A draw from an empty library can still be replaced (CR 614.11). Says whether it was attempted. */
function drawFromNothing(game: Game, seat: Seat): boolean {
  let attempted = false;
  unlessReplaced(game, new GameEvent("draw", NONE, NONE, seat, 0), () => {
    writeSeat(game, seat, SeatField.DrewFromEmptyLibrary, 1);
    game.unsettled = attempted = true;
  });
  return attempted || game.outcome !== "playing";
}

/** CR 701.20a. */
export function revealCard(game: Game, id: Id): void {
  showToAll(game, id);
  announce(game, "reveal", id, NONE, ownerOf(game, id));
}

export function shuffleLibrary(game: Game, seat: Seat, except: readonly Id[] = NO_IDS): void {
  const library = objectsIn(game, seat, Zone.Library);
  shuffleCards(game, except.length === 0 ? library : library.filter((id) => !except.includes(id)));
  announce(game, "shuffle", NONE, NONE, seat);
}

/** The rows stay where they are and the cards move among them, so an id never betrays where a card went. */
export function shuffleCards(game: Game, places: readonly Id[]): void {
  if (places.length < 2) return;
  if (game.chance === null) deal(game, places);
  else game.chance.shuffle(game, places, () => deal(game, places));
  for (const id of places) write(game, id, Field.KnownBy, 0);
  game.forcedResolutions = 0;
  changed(game, Aspect.OtherZones);
}

function deal(game: Game, places: readonly Id[]): void {
  for (let last = places.length - 1; last >= 0; last--) {
    const here = places[last] as Id;
    const there = places[game.random.below(last + 1)] as Id;
    const card = read(game, there, Field.Card);
    const serial = read(game, there, Field.Serial);
    write(game, there, Field.Card, read(game, here, Field.Card));
    write(game, there, Field.Serial, read(game, here, Field.Serial));
    setCard(game, here, game.table.profiles[card] as Profile, serial);
  }
}

/** Moves cards within their library, the first ending up topmost. They stay the same objects. */
export function rearrange(game: Game, cards: readonly Id[], placement: Placement): void {
  for (const id of placement.position === "bottom" ? cards : cards.toReversed()) {
    const owner = ownerOf(game, id);
    unlink(game, id);
    link(game, id, owner, Zone.Library, cardBelow(game, owner, placement));
  }
  changed(game, Aspect.OtherZones);
}
