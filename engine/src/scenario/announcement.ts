import { faultIn } from "../choice/check.ts";
import type { Answer, Move, PickDecision, PriorityDecision } from "../choice/decision.ts";
import { nameKey } from "../library/index.ts";
import { scriptOf } from "../profile/script.ts";
import { makeMove } from "../rules/moves.ts";
import type { Game } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { isPermanent, isTapped, profileOf } from "../state/objects.ts";
import type { StackEntry } from "../state/records.ts";
import { objectsIn } from "../state/zones.ts";
import { type Answers, type Asking, meanings } from "./answers.ts";
import { everyAnswer, type Inquiry } from "./every-answer.ts";
import { movesNamed, USUAL_WAY, wayOf } from "./named-moves.ts";
import type { References } from "./references.ts";
import type { ScriptAnswer, ScriptStep } from "./scenario-schema.ts";
import { eachWay, Way } from "./ways.ts";

/** How many ways of announcing one step are tried before it counts as not legal. */
const MOST_TRIES = 500;

/** Thrown when a step's targets, X or modes are not among those offered. */
const REFUSED = Symbol("refused");

/** Makes a decision that neither the step nor an answer settles. */
export type Opener = (asking: Asking, decision: Inquiry) => Answer;

export const anyAnswer: Opener = ({ game, references, way }, decision) =>
  way.pick(everyAnswer(game, decision, references)) as Answer;

const targetGroups = ({ effects, frame }: StackEntry) =>
  scriptOf(effects).targets.map(({ node }) => frame.targets[node.id] ?? []);

export const targetsOf = (entry: StackEntry): Id[] => targetGroups(entry).flat();

/** The permanents that made mana for a move, told from the games before and after it. */
export function sourcesUsed(before: Game, after: Game, seat: Seat, { object, action }: Move): Id[] {
  return objectsIn(before, seat, Zone.Battlefield).filter((id) => {
    const { manaAbilities } = profileOf(before, id);
    if (manaAbilities.length === 0 || (id === object && action.price.tap)) return false;
    if (isPermanent(after, id)) return isTapped(after, id) && !isTapped(before, id);
    return id !== object && manaAbilities.some(({ consumes }) => consumes);
  });
}

function* assignments(asking: Asking, wanted: readonly string[], options: readonly Id[]): Generator<Answer> {
  const [first, ...rest] = wanted;
  if (first === undefined) yield [];
  else {
    for (const id of meanings(asking, first, options)) {
      const others = options.filter((other) => other !== id);
      for (const more of assignments(asking, rest, others)) yield [id, ...more];
    }
  }
}

/** The next of a step's targets, as many as will do first. Targets that were forced have been passed over. */
function* nextTargets(asking: Asking, targets: readonly string[], decision: PickDecision): Generator<Answer> {
  const rest = targets.slice(decision.frame?.targets.flat().length);
  for (let size = Math.min(rest.length, decision.max); size >= decision.min; size--)
    yield* assignments(asking, rest.slice(0, size), decision.options);
}

/** The making of one script step's move, in one way. */
export class Announcement {
  readonly #step: ScriptStep;
  readonly #references: References;
  readonly #way: Way;
  readonly #answers: readonly Answers[];
  #isXAsked = false;

  constructor(step: ScriptStep, references: References, way: Way, answers: readonly Answers[]) {
    this.#step = step;
    this.#references = references;
    this.#way = way;
    this.#answers = answers;
    answers[step.player]?.putFirst(step.answers);
  }

  /** Which of the moves that the step may mean. An answer may name the way of casting, or say yes to another cost. */
  move(moves: readonly Move[]): Move {
    const answers = this.#answers[this.#step.player] as Answers;
    if (new Set(moves.map(wayOf)).size === 1) return this.#way.pick(moves) as Move;
    const named = answers.take((answer) => {
      const called = moves.filter((move) => typeof answer === "string" && nameKey(wayOf(move)) === nameKey(answer));
      return called.length > 0 ? called : undefined;
    });
    const move = this.#way.pick(named ?? moves) as Move;
    const agrees = answers.peek((answer) => typeof answer === "boolean") === (wayOf(move) !== USUAL_WAY);
    if (!named && agrees && this.#way.pick([true, false]))
      answers.take((answer) => (typeof answer === "boolean" ? answer : undefined));
    return move;
  }

  choose(game: Game, decision: Inquiry, open: Opener): Answer {
    const asking = { game, references: this.#references, way: this.#way };
    const { targets, x, modes, player, pay } = this.#step;
    const stated = (answer: Answer | undefined) => {
      if (answer === undefined || faultIn(game, decision, answer) !== null) throw REFUSED;
      return answer;
    };
    if (decision.seat === player) {
      if (targets && decision.kind === "pick" && decision.purpose === "target" && !this.#leavesOpen(game, decision))
        return stated(this.#way.pick(nextTargets(asking, targets, decision)));
      if (x !== undefined && decision.purpose === "x") {
        this.#isXAsked = true;
        return stated([x]);
      }
      if (modes && decision.purpose === "mode") return stated(modes.map((mode) => mode - 1));
      if (modes && decision.kind === "confirm" && decision.name === "entwine") return [Number(modes.length > 1)];
      if (pay && decision.purpose === "payment") return anyAnswer(asking, decision);
    }
    return this.#answers[decision.seat]?.answer(asking, decision) ?? open(asking, decision);
  }

  forced(game: Game, seat: Seat, answer: readonly Id[] | false): void {
    this.#answers[seat]?.passOver({ game, references: this.#references, way: this.#way }, answer);
  }

  /** After the step's own targets have run out, a needed one is a decision like any other, and an "up to" may be. */
  #leavesOpen(game: Game, { frame, min, options }: PickDecision): boolean {
    const { targets = [], illegal, player } = this.#step;
    if (illegal || (frame?.targets.flat().length ?? 0) < targets.length) return false;
    const named = (answer: ScriptAnswer): answer is string =>
      typeof answer === "string" && this.#references.among(game, answer, options).length > 0;
    return min > 0 || (this.#answers[player]?.peek(named) !== undefined && this.#way.pick([false, true]) === true);
  }

  /** Whether the move came out as the step says, forced choices included. */
  agrees(before: Game, after: Game, move: Move): boolean {
    const { targets, x, modes, pay, player } = this.#step;
    const entry = after.stack[before.stack.length];
    const refersTo = (reference: string, id: Id) => this.#references.refersTo(before, reference, id);
    if (x !== undefined && !this.#isXAsked && x !== (entry?.frame.x ?? 0)) return false;
    if (modes && String(modes.map((mode) => mode - 1).sort((a, b) => a - b)) !== String(entry?.frame.modes))
      return false;
    if (pay) {
      const sources = sourcesUsed(before, after, player, move);
      const asking = { game: before, references: this.#references, way: this.#way };
      if (sources.length !== pay.length || assignments(asking, pay, sources).next().done) return false;
    }
    if (targets === undefined) return true;
    // For each target, all those of the same word "target", among which the order means nothing.
    const chosen = (entry ? targetGroups(entry) : []).flatMap((group) => group.map(() => group));
    const isEnough = this.#step.illegal ? chosen.length === targets.length : chosen.length >= targets.length;
    return isEnough && targets.every((reference, index) => chosen[index]?.some((id) => refersTo(reference, id)));
  }
}

/** The moves that a step may mean, and a way through their choices that comes out as it says. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly path: readonly number[];
}

/** Each way in which a step can be taken now, found by taking it on a copy. None if it is not legal. */
export function* plansFor(
  game: Game,
  decision: PriorityDecision,
  step: ScriptStep,
  references: References,
  answers: readonly Answers[],
): Generator<Plan> {
  const moves = movesNamed(game, decision, step, references);
  if (moves.length === 0) return;
  const trial = game.copy();
  trial.asksPayment = game.asksPayment;
  for (const way of eachWay(MOST_TRIES)) {
    const copies = answers.map((each) => each.copy());
    const announcement = new Announcement(step, references, way, copies);
    const move = announcement.move(moves);
    trial.copyFrom(game).chooser = {
      choose: (_, asked) => announcement.choose(trial, asked as Inquiry, anyAnswer),
      forced: (_, seat, answer) => announcement.forced(trial, seat, answer),
    };
    try {
      makeMove(trial, decision.seat, move);
    } catch (thrown) {
      if (thrown === REFUSED) continue;
      throw thrown;
    }
    if (announcement.agrees(game, trial, move)) yield { moves, path: way.path };
  }
}

export const announcementOf = (plan: Plan, step: ScriptStep, references: References, answers: readonly Answers[]) =>
  new Announcement(step, references, new Way(plan.path), answers);
