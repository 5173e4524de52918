import { saveGame } from "../save/save.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { knows, showTo } from "../state/knowledge.ts";
import { Field } from "../state/layout.ts";
import { read } from "../state/objects.ts";
import { mask } from "../view/mask.ts";
import { Session } from "../view/session.ts";
import { describeGame } from "./describe-game.ts";
import { checksumOf } from "./exact.ts";
import type { Position } from "./position-schema.ts";

/** The last clean point, with the cards that the seat has seen in their places since. */
function seenSnapshot({ snapshot, game }: Session, seat: Seat): Game {
  const copy = snapshot.copy();
  for (let slot = game.seats; slot < copy.slots; slot++) {
    if (knows(game, seat, slot) && read(game, slot, Field.Serial) === read(copy, slot, Field.Serial))
      showTo(copy, seat, slot);
  }
  return copy;
}

/** What a seat sees, as a position that offers the same moves: of a game at a clean point, or of a session at any decision. */
export function positionOf(source: Game | Session, seat: Seat): Position {
  const session = source instanceof Session ? source : null;
  const snapshot = mask(session ? seenSnapshot(session, seat) : (source as Game).copy(), seat);
  const options = { ...session?.options, decks: session?.view(seat).decks, asksEveryPriority: true };
  const position = describeGame(snapshot);
  const save = saveGame({ snapshot, answers: session?.answers ?? [], options });
  return { ...position, exact: { checksum: checksumOf(position), save } };
}
