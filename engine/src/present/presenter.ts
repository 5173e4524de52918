import { faultIn } from "../choice/check.ts";
import type { Answer, Decision } from "../choice/decision.ts";
import { InputError } from "../errors.ts";
import type { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { answerLabel } from "../view/labels.ts";
import { tell } from "../view/narrate.ts";
import type { SeatView } from "../view/seat-view.ts";
import { presentDecision } from "./decision.ts";
import type { DecisionView, Reply } from "./decision-schema.ts";
import { type Alias, countingAlias, idIfSeen, type Onlooker } from "./onlooker.ts";
import { fromReply, toReply } from "./replies.ts";
import { presentView } from "./view.ts";
import type { EventView, GameView } from "./view-schema.ts";

export interface PresenterOptions {
  /** What the players are called, by seat. */
  readonly names?: readonly string[];
  /** By default, objects are numbered as they are first shown. */
  readonly alias?: Alias;
}

/** One seat's window on one game, in plain JSON that holds nothing the seat may not see. */
export class Presenter {
  readonly #onlooker: Onlooker;

  constructor(seat: Seat, { names, alias = countingAlias() }: PresenterOptions = {}) {
    this.#onlooker = { viewer: seat, names, alias };
  }

  view(view: SeatView, { reach = true } = {}): GameView {
    return presentView(view.look(), this.#onlooker, reach);
  }

  decision(view: SeatView, decision: Decision): DecisionView {
    return presentDecision(view.look(), decision, this.#onlooker);
  }

  /** The engine's answer for a client's reply. Throws an `InputError` unless it is legal. */
  answer(view: SeatView, decision: Decision, reply: Reply): Answer {
    const game = view.look();
    const answer = fromReply(game, decision, reply, this.#onlooker);
    const fault = faultIn(game, decision, answer);
    if (fault !== null) throw new InputError("illegal-answer", fault, { path: Object.keys(reply).join() });
    return answer;
  }

  /** The other way: an engine answer as a reply, and in words. */
  reply(view: SeatView, decision: Decision, answer: Answer): { answer: Reply; label: string } {
    const game = view.look();
    return {
      answer: toReply(game, decision, answer, this.#onlooker),
      label: answerLabel(game, decision, answer, this.#onlooker),
    };
  }

  /** Call from an observer. Null for an event that is not worth a line. */
  event(game: Game, event: GameEvent): EventView | null {
    const text = tell(game, event, this.#onlooker);
    if (text === null) return null;
    const isMove = event.to !== NONE;
    return {
      type: event.on,
      turn: game.turn,
      text,
      player: event.player === NONE ? null : event.player,
      subject: idIfSeen(game, event.subject, this.#onlooker),
      // In a change of zone this is what the object was, which would tie a card to its hidden past.
      other: isMove ? null : idIfSeen(game, event.other, this.#onlooker),
      amount: event.amount,
    };
  }
}
