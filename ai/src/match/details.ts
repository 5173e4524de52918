import {
  cardOf,
  type Game,
  type Id,
  listMoves,
  objectsIn,
  printedName,
  type Referee,
  type Seat,
  Stage,
  Zone,
} from "stackwise/engine";
import type { Side } from "./pairing.ts";
import type { GameDetails } from "./record.ts";

/** Plays a game to its end, and notes the cards that each side draws and the turns that it takes. */
export function playInDetail(game: Game, referee: Referee, sideAt: (seat: Seat) => Side, details: GameDetails): void {
  const noteDrawn = (seat: Seat, id: Id) => {
    const { card } = cardOf(game, id);
    if (card === null) return;
    const name = printedName(card);
    const drawn = details.drawn[sideAt(seat)];
    if (!drawn.includes(name)) drawn.push(name);
  };
  details.moves = listMoves(game);
  while (game.stage === Stage.Mulligan) referee.advance();
  for (const seat of [0, 1]) for (const id of objectsIn(game, seat, Zone.Hand)) noteDrawn(seat, id);
  const { observer } = game;
  game.observe((_, event) => {
    if (event.on === "draw") noteDrawn(event.player, event.subject);
    observer?.(game, event);
  });
  for (let turn = 0; game.stage !== Stage.Over; referee.advance()) {
    if (game.turn > turn) details.turnsTaken[sideAt(game.active)]++;
    turn = game.turn;
  }
}
