import { COLORS } from "../card/index.ts";
import { faultIn } from "../choice/check.ts";
import type { Answer, DivideDecision, Option, OptionDecision, PickDecision } from "../choice/decision.ts";
import { answerNaming, takesAnyName } from "../choice/spelled-name.ts";
import { nameKey } from "../library/index.ts";
import { MANA_LETTERS } from "../profile/bits.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { everyAnswer, grouped, type Inquiry, likenessOf } from "./every-answer.ts";
import type { References } from "./references.ts";
import type { ScriptAnswer } from "./scenario-schema.ts";
import type { Way } from "./ways.ts";

/** The game in which a decision is asked, and how its references and ambiguities are settled. */
export interface Asking {
  readonly game: Game;
  readonly references: References;
  readonly way: Way;
}

/** Those of `ids` that a reference may mean, one of each likeness. */
export function meanings({ game, references }: Asking, reference: string, ids: readonly Id[]): Id[] {
  const named = references.among(game, reference, ids);
  return grouped(named, (id) => likenessOf(game, id, references)).map(([first]) => first as Id);
}

const isShare = (answer: ScriptAnswer) => typeof answer === "object" && "target" in answer;

function isOptionCalled({ game, references }: Asking, answer: ScriptAnswer, option: Option, index: number): boolean {
  if (typeof answer === "object")
    return "mode" in answer ? answer.mode === option.id + 1 : "option" in answer && answer.option === index + 1;
  if (typeof answer !== "string") return false;
  if (option.source !== undefined && references.refersTo(game, answer, option.source)) return true;
  const symbol = `{${MANA_LETTERS[[...COLORS, "colorless"].indexOf(answer.toLowerCase())]}}`;
  return option.word !== undefined && (nameKey(option.word) === nameKey(answer) || option.word === symbol);
}

/** One player's unused answers. A decision takes the first that fit it. */
export class Answers {
  readonly #unused: ScriptAnswer[];

  constructor(answers: readonly ScriptAnswer[]) {
    this.#unused = [...answers];
  }

  copy(): Answers {
    return new Answers(this.#unused);
  }

  putFirst(answers: readonly ScriptAnswer[] = []): void {
    this.#unused.unshift(...answers);
  }

  peek<Found extends ScriptAnswer>(fits: (answer: ScriptAnswer) => answer is Found): Found | undefined {
    return this.#unused.find(fits);
  }

  /** Uses up the first answer of which `read` makes something. */
  take<Result>(read: (answer: ScriptAnswer) => Result | undefined): Result | undefined {
    for (const [index, answer] of this.#unused.entries()) {
      const result = read(answer);
      if (result === undefined) continue;
      this.#unused.splice(index, 1);
      return result;
    }
    return undefined;
  }

  /** A writer may or may not have answered a decision that had only one answer, so both are tried. */
  passOver({ game, references, way }: Asking, forced: readonly Id[] | false): void {
    const rest = this.copy();
    const drop = (fits: (answer: ScriptAnswer) => boolean) => rest.take((answer) => fits(answer) || undefined);
    if (forced === false)
      drop((answer) => answer === false && answer === this.peek((each) => typeof each === "boolean"));
    else for (const id of forced) drop((answer) => typeof answer === "string" && references.refersTo(game, answer, id));
    if (rest.#unused.length < this.#unused.length && way.pick([false, true])) this.#keepOnly(rest);
  }

  #keepOnly(rest: Answers): void {
    this.#unused.splice(0, this.#unused.length, ...rest.#unused);
  }

  /** Undefined if no answer fits, which leaves the decision open. */
  answer(asking: Asking, decision: Inquiry): Answer | undefined {
    const whole = this.take((answer) =>
      Array.isArray(answer) ? new Answers(answer).#asWhole(asking, decision) : undefined,
    );
    if (whole) return whole;
    const given = this.#read(asking, decision);
    if (given === undefined || faultIn(asking.game, decision, given) === null) return given;
    return asking.way.pick(everyAnswer(asking.game, decision, asking.references, given));
  }

  /** A list within the answers is the whole answer to one decision. */
  #asWhole(asking: Asking, decision: Inquiry): Answer | undefined {
    const given = this.#read(asking, decision) ?? [];
    return this.#unused.length === 0 && faultIn(asking.game, decision, given) === null ? given : undefined;
  }

  /** For a pick or an option, this may be only the start of an answer. */
  #read(asking: Asking, decision: Inquiry): Answer | undefined {
    const fitting = (answer: Answer) => (faultIn(asking.game, decision, answer) === null ? answer : undefined);
    switch (decision.kind) {
      case "confirm":
        return this.take((answer) => (typeof answer === "boolean" ? [Number(answer)] : undefined));
      case "number": {
        const counts = decision.purpose === "timesPaid";
        const first = this.peek(
          (answer): answer is number | boolean => typeof answer !== "object" && typeof answer !== "string",
        );
        if (counts && typeof first === "boolean") return fitting([this.#runOfTrue(decision.max)]);
        return this.take((answer) => (typeof answer === "number" ? fitting([answer]) : undefined));
      }
      case "divide":
        return this.#amounts(asking, decision);
      case "pick":
        return this.#objects(asking, decision);
      case "option":
        if (takesAnyName(decision))
          return this.take((answer) => (typeof answer === "string" ? fitting(answerNaming(answer)) : undefined));
        return this.#options(asking, decision);
    }
  }

  #runOfTrue(most: number): number {
    let count = 0;
    while (this.take((answer) => (answer === false || (answer === true && count < most) ? answer : undefined))) count++;
    return count;
  }

  #objects(asking: Asking, { options, max, purpose }: PickDecision): Answer | undefined {
    const chosen: Id[] = [];
    const shares: ScriptAnswer[] = [];
    const read = (answer: ScriptAnswer) => {
      const reference = isShare(answer) && purpose === "target" ? answer.target : answer;
      if (typeof reference !== "string") return undefined;
      // Targets that share an amount are all given with their shares, or none is.
      if (chosen.length > 0 && isShare(answer) !== shares.length > 0) return undefined;
      const left = options.filter((id) => !chosen.includes(id));
      const id = asking.way.pick(meanings(asking, reference, left));
      if (id !== undefined && isShare(answer)) shares.push(answer);
      return id;
    };
    while (chosen.length < max) {
      const id = this.take(read);
      if (id === undefined) break;
      chosen.push(id);
    }
    // The division that follows still needs them.
    if (chosen.length > 1) this.putFirst(shares);
    return chosen.length > 0 ? chosen : undefined;
  }

  #options(asking: Asking, { options, max, allowed, purpose }: OptionDecision): Answer | undefined {
    const chosen: number[] = [];
    const isAllowed = (id: number) =>
      allowed?.some((set) => [...chosen, id].every((each) => set.includes(each))) ?? true;
    const read = (answer: ScriptAnswer) => {
      if (typeof answer === "object" && "mode" in answer && purpose !== "mode") return undefined;
      const called = options.filter(
        (option, index) =>
          !chosen.includes(option.id) && isOptionCalled(asking, answer, option, index) && isAllowed(option.id),
      );
      return asking.way.pick(called)?.id;
    };
    while (chosen.length < max) {
      const id = this.take(read);
      if (id === undefined) break;
      chosen.push(id);
    }
    return chosen.length > 0 ? chosen : undefined;
  }

  /** By `{ target, amount }`, or else by numbers in order. The last amount may be left out. */
  #amounts({ game, references }: Asking, decision: DivideDecision): Answer | undefined {
    const rest = this.copy();
    const byName = decision.among.map((id) =>
      rest.take((answer) =>
        isShare(answer) && references.refersTo(game, answer.target, id) ? answer.amount : undefined,
      ),
    );
    const tramples = decision.lethal !== null;
    let left = decision.total - byName.reduce<number>((sum, amount = 0) => sum + amount, 0);
    const isNamed = byName.some((amount) => amount !== undefined);
    const amounts = byName.map((named, index) => {
      if (named !== undefined) return named;
      const isLast = index === byName.lastIndexOf(undefined);
      const stated =
        isNamed || (isLast && tramples && rest.#unused[0] !== left)
          ? undefined
          : rest.take((answer) =>
              typeof answer === "number" && (isLast ? answer === left : answer <= left) ? answer : undefined,
            );
      const amount = stated ?? (isLast ? left : 0);
      left -= amount;
      return amount;
    });
    if (rest.#unused.length === this.#unused.length || faultIn(game, decision, amounts) !== null) return undefined;
    this.#keepOnly(rest);
    return amounts;
  }
}
