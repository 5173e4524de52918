import {
  type GameResult,
  InputError,
  positionOf,
  resultOf,
  type Scenario,
  type Seat,
  type Session,
  STEPS,
} from "stackwise/engine";
import type { ToldReplay } from "../replay/file.ts";
import type { Telling, ToldTurn } from "../replay/retelling.ts";
import { logLine } from "./chair.ts";
import type { HostedGame } from "./hosted-game.ts";
import type { Answered } from "./journal.ts";
import type { LoggedEvent, Review } from "./protocol.ts";
import { reviewedMoves } from "./review.ts";
import { openSession } from "./setup.ts";

function finalResult({ table }: HostedGame, what: string): GameResult {
  const result = resultOf(table.session.game);
  if (result === null)
    throw new InputError("game-not-over", `${what} shows hidden cards, so it waits for the game's end`);
  return result;
}

/** The game again, with its session just before each answer that stands. */
function* eachAnswer({ setup, table }: HostedGame): Generator<[Session, Answered]> {
  if (table.isResumed)
    throw new InputError("unreadable-game", "its earlier decisions were made under other rules than this version's");
  const session = openSession(setup);
  for (const entry of table.line) {
    yield [session, entry];
    session.answer(entry.answer);
  }
}

function tellingOf(log: readonly LoggedEvent[]): Telling {
  const turns: ToldTurn[] = [{ turn: 0, lines: [], board: [] }];
  for (const event of log) {
    if (event.turn !== turns.at(-1)?.turn) turns.push({ turn: event.turn, lines: [], board: [] });
    turns.at(-1)?.lines.push(logLine(event));
  }
  return { turns };
}

/** As `stackwise replay` reads it. A game that cannot be played again is told as the seat saw it. */
export function replayOfGame(game: HostedGame, seat: Seat): ToldReplay {
  const { line, conceded, session, isResumed } = game.table;
  return {
    ...game.setup.table,
    result: { ...finalResult(game, "a replay"), turns: session.game.turn },
    conceded: conceded ?? undefined,
    answers: line.map(({ answer }) => answer),
    ...(isResumed && { told: tellingOf(game.table.chair(seat).log) }),
  };
}

/** Each move that someone thought about, with the chance to win and an AI's reasons. */
export function reviewOf(hosted: HostedGame): Review {
  return { result: finalResult(hosted, "a review"), moves: reviewedMoves(hosted.table.line) };
}

/** A seat's view as a scenario: of this moment, or once the game is over, of any of its decisions. */
export function scenarioOf(hosted: HostedGame, seat: Seat, decisionNumber?: number): Scenario {
  const nameOf = ({ game }: Session) => `${hosted.table.chair(seat).name}, turn ${game.turn}, ${STEPS[game.step]}`;
  const { session } = hosted.table;
  if (decisionNumber === undefined) return { name: nameOf(session), position: positionOf(session, seat) };
  if (session.decision !== null) throw new InputError("game-not-over", "an earlier decision waits for the game's end");
  for (const [earlier, entry] of eachAnswer(hosted)) {
    if (entry.seat === seat && entry.request?.decision === decisionNumber)
      return { name: nameOf(earlier), position: positionOf(earlier, seat) };
  }
  throw new InputError("unknown-decision", "this seat gave no answer that stands under that number", {
    path: "decision",
  });
}
