import { Forfeit } from "stackwise/ai";
import {
  type Answer,
  type CardDefinition,
  type Decision,
  type EventView,
  type Game,
  type GameEvent,
  InputError,
  locating,
  type Player,
  Presenter,
  parseInput,
  parseJson,
  printedName,
  replySchema,
  resultOf,
  type SeatView,
} from "stackwise/engine";
import * as z from "zod";
import { BotFault, BotProcess } from "./bot-process.ts";

const PROTOCOL = 1;
const LEAST_START_MS = 10_000;
const EXIT_GRACE_MS = 2000;

const readySchema = z.object({
  type: z.literal("ready"),
  protocol: z.literal(PROTOCOL, `this stackwise speaks protocol ${PROTOCOL}`),
});
const reachSchema = z.object({ type: z.literal("reach") });
const answerSchema = z.object({ decision: z.int(), answer: replySchema });

function countsOf(deck: readonly CardDefinition[] | null): Record<string, number> | null {
  const counts = new Map<string, number>();
  for (const name of deck?.map(printedName) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
  return deck && Object.fromEntries(counts);
}

/** A program in any language as a player, over JSON Lines. One process plays game after game; see `docs/bots.md`. */
export class Bot implements Player {
  #process: BotProcess | null = null;
  /** One that cannot even start is not tried again. */
  #failureToStart: unknown;
  #presenter = new Presenter(0);
  #events: EventView[] = [];
  /** The message that begins this game, until it has been sent. */
  #opening: object | null = null;
  #decisions = 0;

  constructor(
    private readonly command: string,
    private readonly timeoutMs: number,
  ) {}

  sit({ seat, decks }: SeatView): void {
    this.#presenter = new Presenter(seat);
    this.#events = [];
    this.#opening = { type: "gameStart", seat, decks: decks.map(countsOf) };
  }

  hear(game: Game, event: GameEvent): void {
    const told = this.#presenter.event(game, event);
    if (told) this.#events.push(told);
  }

  choose(view: SeatView, decision: Decision): Answer {
    try {
      return this.#ask(this.#started(), view, decision);
    } catch (error) {
      if (!(error instanceof BotFault || error instanceof InputError)) throw error;
      const reason = error instanceof BotFault ? error.message : `sent an illegal reply: ${error.message}`;
      // It may be out of step, so the next game has a new process.
      this.#process?.send({ type: "forfeit", reason });
      this.stop(error instanceof BotFault ? 0 : EXIT_GRACE_MS);
      throw new Forfeit(view.seat, reason);
    }
  }

  leave(game: Game): void {
    if (this.#opening === null) this.#process?.send({ type: "gameOver", result: resultOf(game), events: this.#events });
  }

  stop(graceMs = EXIT_GRACE_MS): void {
    this.#process?.stop(graceMs);
    this.#process = null;
  }

  #started(): BotProcess {
    if (this.#failureToStart) throw this.#failureToStart;
    if (this.#process) return this.#process;
    const withinMs = Math.max(this.timeoutMs, LEAST_START_MS);
    this.#process = new BotProcess(this.command);
    this.#process.send({ type: "hello", protocol: PROTOCOL, timeoutMs: this.timeoutMs });
    try {
      const line = this.#process.read(withinMs);
      if (line === null) throw new BotFault(`did not answer hello within ${withinMs} ms`);
      parseInput(readySchema, parseJson(line));
      return this.#process;
    } catch (error) {
      this.#failureToStart = error;
      throw error;
    }
  }

  #ask(bot: BotProcess, view: SeatView, decision: Decision): Answer {
    const presenter = this.#presenter;
    const decisionNumber = ++this.#decisions;
    if (this.#opening) bot.send(this.#opening);
    this.#opening = null;
    bot.send({
      type: "decision",
      decisionNumber,
      events: this.#events.splice(0),
      view: presenter.view(view, { reach: false }),
      decision: presenter.decision(view, decision),
    });
    const deadline = performance.now() + this.timeoutMs;
    while (performance.now() < deadline) {
      const line = bot.read(deadline - performance.now());
      if (line === null) break;
      const message = parseJson(line);
      if (reachSchema.safeParse(message).success) {
        bot.send({ type: "reach", view: presenter.view(view) });
        continue;
      }
      const reply = parseInput(answerSchema, message);
      if (reply.decision !== decisionNumber)
        throw new InputError("stale-decision", `expected ${decisionNumber}`, { path: "decision" });
      return locating({ path: "answer" }, () => presenter.answer(view, decision, reply.answer));
    }
    throw new BotFault(`did not answer within ${this.timeoutMs} ms`);
  }
}
