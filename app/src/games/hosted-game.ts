import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type AgentSpec, type DecideOptions, decide, FollowThrough, type JudgedMove } from "stackwise/ai";
import { type Answer, type Decision, InputError, locating, PASS, Random, type Seat } from "stackwise/engine";
import { automaticAnswer, usualPayment } from "./auto-pass.ts";
import { type Answered, type JournalEntry, lineOf } from "./journal.ts";
import type { AnswerRequest, GameState, Hint, Judgement, Preferences } from "./protocol.ts";
import { remarkOn } from "./review.ts";
import type { GameSetup } from "./setup.ts";
import type { Snapshot } from "./snapshot.ts";
import { Table } from "./table.ts";
import { isCasting, isIdlePass } from "./takebacks.ts";

const THOUGHTS_KEPT = 4;

/** A game between clients and AIs: numbered decisions, automatic passes, undo and logs. It needs no server. */
export class HostedGame {
  readonly table: Table;
  readonly journal: JournalEntry[] = [];
  /** Called after each change, when the journal has grown. */
  onChange = () => {};
  readonly #move = new FollowThrough();

  /** With a journal, reopens a game: by playing it again, or at the snapshot of its end. */
  constructor(
    readonly setup: GameSetup,
    journal: readonly JournalEntry[] = [],
    snapshot?: Snapshot,
  ) {
    this.table = new Table(setup, snapshot, snapshot && lineOf(journal));
    if (snapshot) this.journal = [...journal];
    else for (const entry of journal) this.#record(entry);
    if (journal.length === 0 && !snapshot) this.#answerTrivia();
  }

  get isAiToMove(): boolean {
    const { decision } = this.table.session;
    return decision !== null && this.table.chair(decision.seat).agent !== null;
  }

  state(seat: Seat, since = 0): GameState {
    const { session, takebacks, conceded } = this.table;
    const { presenter, log, preferences, decisionNumber } = this.table.chair(seat);
    const decision = this.#decisionOf(seat);
    const isOver = session.decision === null;
    return {
      seat,
      seats: this.setup.table.seats.map(({ name, deck }, each) => ({
        name,
        agent: this.setup.agents[each] ?? null,
        deck: each === seat || isOver ? deck : null,
      })),
      view: presenter.view(session.view(seat)),
      decision: decision && presenter.decision(session.view(seat), decision),
      decisionNumber,
      waitingFor: session.decision?.seat ?? null,
      casting: decision !== null && isCasting(session),
      canUndo: takebacks.allows(seat),
      conceded,
      preferences,
      events: log.slice(since),
      cursor: log.length,
      revision: this.revision(seat),
    };
  }

  /** Grows when the seat has something new to see or do, and at no other time. */
  revision(seat: Seat): number {
    const { log, decisionNumber } = this.table.chair(seat);
    const isDue = this.table.session.decision === null || this.#decisionOf(seat) !== null;
    return log.length + 2 * decisionNumber + Number(isDue);
  }

  /** Sending the same answer again does nothing. */
  answer(seat: Seat, request: AnswerRequest): void {
    const { presenter, sent } = this.table.chair(seat);
    const earlier = sent.get(request.decision)?.request;
    if (typeof earlier === "object" && isDeepStrictEqual(earlier.answer, request.answer)) return;
    this.#checkNumber(seat, request.decision);
    const decision = this.#pending(seat);
    const view = this.table.session.view(seat);
    const answer = locating({ path: "answer" }, () => presenter.answer(view, decision, request.answer));
    const entry: Answered = { kind: "answer", seat, answer, request };
    this.#play(isIdlePass(this.table.session, answer) ? entry : { ...entry, remark: remarkOn(this.table, entry) });
  }

  /** Takes back the seat's last move, or cancels a half-made one. Sending it again does nothing. */
  undo(seat: Seat, decisionNumber: number): void {
    if (this.table.chair(seat).sent.get(decisionNumber)?.request === "undo") return;
    this.#checkNumber(seat, decisionNumber);
    if (!this.table.takebacks.allows(seat)) {
      const reason =
        "there is no move to take back, or since then a hidden card was seen, chance acted or another person answered";
      throw new InputError("cannot-undo", reason);
    }
    this.#move.endMove();
    this.#note({ kind: "undo", seat, length: this.table.takebacks.length });
  }

  concede(seat: Seat): void {
    if (this.table.conceded === seat) return;
    this.#checkPlaying();
    this.#note({ kind: "concede", seat });
  }

  /** They apply from the next decision. */
  setPreferences(seat: Seat, changes: Partial<Preferences>): void {
    const current = this.table.chair(seat).preferences;
    const preferences = { ...current, ...changes };
    if (!isDeepStrictEqual(preferences, current)) this.#note({ kind: "preferences", seat, preferences });
  }

  /** What an agent would do in the seat's place, knowing only what the seat knows. */
  async hint(seat: Seat, agent: AgentSpec, options: DecideOptions = {}): Promise<Hint> {
    const decision = this.#pending(seat);
    const { presenter, decisionNumber } = this.table.chair(seat);
    const verdict = await decide(this.table.session.view(seat), decision, agent, { seed: decisionNumber, ...options });
    this.#checkNumber(seat, decisionNumber);
    const replyTo = (answer: Answer) => presenter.reply(this.table.session.view(seat), decision, answer).answer;
    return {
      decision: decisionNumber,
      candidates: verdict.map((move) => ({ ...this.#judgementOf(move), answer: replyTo(move.answer) })),
    };
  }

  /** Makes the AIs' moves until a client is to answer or the game is over. An aborted search makes no move. */
  async playAi(options: DecideOptions = {}, pause: () => Promise<void> = setImmediate): Promise<void> {
    while (this.isAiToMove && !options.signal?.aborted) {
      const decision = this.table.session.decision as Decision;
      // Even a forced pass is a step of its own, or the steps that a client is shown would tell when the AI has a move.
      if (isIdlePass(this.table.session, PASS)) this.#play({ kind: "answer", seat: decision.seat, answer: PASS });
      else await this.#think(decision, options);
      await pause();
    }
  }

  async #think(decision: Decision, options: DecideOptions): Promise<void> {
    const { session, line } = this.table;
    const { seat } = decision;
    // The same after an undo, so that trying again does not roll for another reply.
    const seed = new Random(this.setup.table.start.seed, line.length).next() >>> 0;
    const agent = this.table.chair(seat).agent as AgentSpec;
    const verdict = await decide(session.view(seat), decision, agent, { ...options, seed });
    if (options.signal?.aborted || this.table.session.decision !== decision) return;
    const answer = this.#move.start(decision, verdict[0]);
    const isIdle = verdict.length === 1 && decision.kind === "priority" && answer.length === 0;
    const entry: Answered = { kind: "answer", seat, answer };
    const thoughts = verdict.slice(0, THOUGHTS_KEPT).map((move) => this.#judgementOf(move));
    this.#play(isIdle ? entry : { ...entry, remark: remarkOn(this.table, entry, thoughts) });
  }

  #judgementOf({ label, winProbability, visits, reasons }: JudgedMove): Judgement {
    const named = (text: string) => text.replace(/\bplayer([01])\b/g, (_, seat) => this.table.chair(Number(seat)).name);
    return { label: named(label), winProbability, visits, reasons: reasons.map(named) };
  }

  #decisionOf(seat: Seat): Decision | null {
    const { decision } = this.table.session;
    return decision?.seat === seat && !this.isAiToMove ? decision : null;
  }

  #checkPlaying(): void {
    if (this.table.session.decision === null) throw new InputError("game-over", "the game is over");
  }

  #checkNumber(seat: Seat, given: number): void {
    const { decisionNumber } = this.table.chair(seat);
    this.#checkPlaying();
    if (given !== decisionNumber)
      throw new InputError("stale-decision", `this seat is at ${decisionNumber}, not ${given}`, { path: "decision" });
  }

  #pending(seat: Seat): Decision {
    this.#checkPlaying();
    const decision = this.#decisionOf(seat);
    if (decision === null) throw new InputError("not-your-turn", "this seat has nothing to answer now");
    return decision;
  }

  #record(entry: JournalEntry): void {
    this.table.apply(entry);
    this.journal.push(entry);
  }

  #note(entry: JournalEntry): void {
    this.#record(entry);
    this.onChange();
  }

  #play(entry: JournalEntry): void {
    this.#record(entry);
    this.#answerTrivia();
    this.onChange();
  }

  /** Plays on until someone has to think. */
  #answerTrivia(): void {
    const { session } = this.table;
    while (session.decision !== null) {
      const { game, decision } = session;
      const chair = this.table.chair(decision.seat);
      // Any priority ends the move that was being followed through.
      if (decision.kind === "priority") this.#move.endMove();
      const answer = chair.agent
        ? (usualPayment(game, decision) ?? this.#move.next(game, decision))
        : automaticAnswer(game, decision, chair);
      if (answer === null) return;
      this.#record({ kind: "answer", seat: chair.seat, answer });
    }
  }
}
