import type { Answer } from "../choice/decision.ts";
import { renumbered } from "../save/renumber.ts";
import { type Save, saveGame } from "../save/save.ts";
import { loadState } from "../save/state.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { knows, showTo } from "../state/knowledge.ts";
import { Field } from "../state/layout.ts";
import { read } from "../state/objects.ts";
import { mask } from "../view/mask.ts";
import { Session } from "../view/session.ts";
import type { Answered } from "../view/trail.ts";
import { describeGame } from "./describe-game.ts";
import { checksumOf } from "./exact.ts";
import { forgetArrivals, withoutOthersDraws, withoutUnaskedRecords } from "./hidden-past.ts";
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

/** Another player's secret vote stands as one for the first word. */
const seenAnswer = ({ seat, answer, secret }: Answered, viewer: Seat): Answer =>
  secret && seat !== viewer ? [0] : answer;

/** The seat's view as a saved game that may be given to that seat while the game goes on. */
function saveSeenBy(source: Game | Session, seat: Seat): Save {
  const session = source instanceof Session ? source : null;
  const snapshot = mask(session ? seenSnapshot(session, seat) : (source as Game).copy(), seat);
  forgetArrivals(snapshot, seat);
  const answered = session?.answered ?? [];
  const { state, ...save } = saveGame({
    snapshot,
    answers: answered.map((entry) => seenAnswer(entry, seat)),
    options: { ...session?.options, decks: session?.view(seat).decks, asksEveryPriority: true },
  });
  const kinds = answered.map(({ to }) => to);
  return renumbered({ ...save, state: withoutOthersDraws(withoutUnaskedRecords(state), seat) }, kinds);
}

/** What a seat sees, as a position that offers the same moves: of a game at a clean point, or of a session at any decision. */
export function positionOf(source: Game | Session, seat: Seat): Position {
  const save = saveSeenBy(source, seat);
  const position = describeGame(loadState(save.state));
  return { ...position, exact: { checksum: checksumOf(position), save } };
}
