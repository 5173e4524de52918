import { STEPS } from "../card/index.ts";
import {
  type Answer,
  type AttackDecision,
  answerFor,
  type BlockDecision,
  type Chooser,
  type Decision,
  PASS,
  type PriorityDecision,
} from "../choice/decision.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Stage } from "../state/layout.ts";
import { type Announcement, announcementOf, anyAnswer, type Opener, plansFor } from "./announcement.ts";
import { Answers } from "./answers.ts";
import { declare } from "./declarations.ts";
import type { References } from "./references.ts";
import type { Scenario } from "./scenario-schema.ts";
import { type Cue, cuesOf, describeCue, isDeclaration, isPast } from "./timeline.ts";
import type { Way } from "./ways.ts";

/** A script that cannot be followed. */
export class ScriptFailure extends Error {
  override readonly name = "ScriptFailure";
}

/** Plays both seats as a scenario's script and answers say, in one way. */
export class ScriptChooser implements Chooser {
  open: Opener = anyAnswer;
  readonly references: References;
  readonly #way: Way;
  readonly #answers: readonly Answers[];
  readonly #pending: Cue[];
  readonly #recorded: Answer[];
  /** For each `resolve` that has begun, the entry that it waits for, or `NONE` for the whole stack. */
  readonly #resolving = new Map<Cue, Id>();
  /** The step whose move is being made. */
  #announcement: Announcement | null = null;

  constructor(scenario: Scenario, references: References, way: Way, recorded: readonly Answer[]) {
    this.#recorded = [...recorded];
    const { script = [], answers = [], position } = scenario;
    this.references = references;
    this.#way = way;
    this.#pending = cuesOf(scenario).filter(({ says }) => says.answer === undefined);
    this.#answers = position.players.map((_, seat) => {
      const inSteps = script.flatMap(({ player, answer }) => (answer && player === seat ? [answer] : []));
      return new Answers([...inSteps, ...(answers[seat] ?? [])]);
    });
  }

  /** Call at each clean point. */
  update(game: Game): void {
    this.#announcement = null;
    if (game.stage === Stage.Priority) {
      for (const [cue, entry] of this.#resolving)
        if (!game.stack.some(({ id }) => id === entry || entry === NONE)) this.#finish(cue);
    }
    const [missed] = this.#pending.filter((cue) => cue.turn < game.turn && !isDeclaration(cue));
    if (missed) throw neverTaken(missed);
  }

  /** Whether a seat, or every seat, has no step left to take. */
  isUsedUp(game: Game, seat?: Seat): boolean {
    return this.#announcement === null && !this.isReplaying && this.#left(game, seat).length === 0;
  }

  /** Like `isUsedUp`, but a `resolve` may still be under way. */
  isOnlyWaiting(game: Game, seat?: Seat): boolean {
    return this.#announcement === null && this.#left(game, seat).every((cue) => this.#resolving.has(cue));
  }

  /** Whether the position's own record of a decision in progress still has answers to give. */
  get isReplaying(): boolean {
    return this.#recorded.length > 0;
  }

  #left(game: Game, seat: Seat | undefined): Cue[] {
    return this.#pending.filter(
      (cue) => (seat ?? cue.says.player) === cue.says.player && !(isDeclaration(cue) && isPast(game, cue)),
    );
  }

  /** Throws if a step was left out that could have come before the game ended. */
  checkAllTaken(game: Game): void {
    const missed = this.#pending.find((cue) => !isDeclaration(cue) && (game.stage !== Stage.Over || isPast(game, cue)));
    if (missed) throw neverTaken(missed);
  }

  choose(game: Game, decision: Decision): Answer {
    const recorded = this.#recorded.shift();
    if (recorded) return recorded;
    if (decision.kind === "priority") return this.#takeStep(game, decision);
    if (decision.kind === "attack" || decision.kind === "block") return this.#declare(game, decision);
    if (this.#announcement) return this.#announcement.choose(game, decision, this.open);
    const asking = { game, references: this.references, way: this.#way };
    return this.#answers[decision.seat]?.answer(asking, decision) ?? this.open(asking, decision);
  }

  forced(game: Game, seat: Seat, answer: readonly Id[] | false): void {
    if (this.#announcement) this.#announcement.forced(game, seat, answer);
    else this.#answers[seat]?.passOver({ game, references: this.references, way: this.#way }, answer);
  }

  #finish(cue: Cue): void {
    this.#pending.splice(this.#pending.indexOf(cue), 1);
    this.#resolving.delete(cue);
  }

  #isDue(game: Game, { turn, step, says: { whileOnStack, whileNotOnStack } }: Cue): boolean {
    const isOnStack = (reference: string) => this.references.onStack(game, reference) !== undefined;
    if (turn !== game.turn || step !== game.step) return false;
    return (!whileOnStack || isOnStack(whileOnStack)) && !(whileNotOnStack && isOnStack(whileNotOnStack));
  }

  #next(game: Game, seat: Seat): Cue | undefined {
    const cue = this.#pending.find((each) => each.says.player === seat && !isDeclaration(each));
    return cue && !this.#resolving.has(cue) && this.#isDue(game, cue) ? cue : undefined;
  }

  /** Takes the steps that leave the player with priority: an illegal one, and a `resolve` with nothing to wait for. */
  takeIdleSteps(game: Game, decision: PriorityDecision): void {
    for (let cue = this.#next(game, decision.seat); cue; cue = this.#next(game, decision.seat)) {
      const { says } = cue;
      if (!says.illegal && !(says.resolve && game.stack.length === 0)) return;
      if (says.illegal && !plansFor(game, decision, says, this.references, this.#answers).next().done)
        throw notRefused(cue);
      this.#finish(cue);
    }
  }

  #takeStep(game: Game, decision: PriorityDecision): Answer {
    const cue = this.#next(game, decision.seat);
    if (cue === undefined) return PASS;
    const { says } = cue;
    if (says.resolve) this.#resolving.set(cue, (says.resolve === "top" && game.stack.at(-1)?.id) || NONE);
    if (says.pass) this.#finish(cue);
    const plan = this.#way.pick(plansFor(game, decision, says, this.references, this.#answers));
    if (plan === undefined) return PASS;
    this.#finish(cue);
    this.#announcement = announcementOf(plan, says, this.references, this.#answers);
    return answerFor(this.#announcement.move(plan.moves));
  }

  #declare(game: Game, decision: AttackDecision | BlockDecision): Answer {
    const own = this.#pending.filter(({ says, turn }) => says.player === decision.seat && turn === game.turn);
    // What follows a step that is due later in the turn belongs to a later combat.
    const later = own.findIndex((cue) => cue.step > game.step && !isDeclaration(cue));
    const cues = own.slice(0, later < 0 ? undefined : later).filter(({ says }) => says[decision.kind] !== undefined);
    const declaration = declare({ game, references: this.references, way: this.#way }, decision, cues);
    if (declaration.notRefused) throw notRefused(declaration.notRefused);
    for (const cue of declaration.taken) this.#finish(cue);
    return declaration.answer;
  }
}

const notRefused = (cue: Cue) => new ScriptFailure(`${describeCue(cue)} was not refused`);

const neverTaken = (cue: Cue) =>
  new ScriptFailure(`${describeCue(cue)} was never taken: it was not legal in ${STEPS[cue.step]} of turn ${cue.turn}`);
