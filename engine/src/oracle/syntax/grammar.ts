import type { Form } from "./template.ts";
import { asStart, fold, wordBit } from "./tokens.ts";
import { isSpent, orSpent } from "./tree.ts";

export interface Match {
  value: unknown;
  end: number;
}

/** Takes printed words and what is still to print. Returns whether that led to a whole text. */
export type Printed = (text: string, rest: unknown) => boolean;

/** What some words can start with, as a set of bits: one for each word that the grammar has numbered, and these two. */
export type Starts = bigint;
export const ANY_WORD: Starts = 1n;
/** There may be no words at all. */
export const NO_WORDS: Starts = 2n;

const FIRST_WORD_NUMBER = 2;

/** One way to say a value, in both directions. */
export interface Alternative<T = unknown> {
  /** Only for the type checker. */
  yields?: T;
  starts(grammar: Grammar): Starts;
  read(input: Input, at: number, form: Form, found: (value: unknown, end: number) => void): void;
  print(grammar: Grammar, value: unknown, form: Form, then: Printed): boolean;
}

export interface Rule {
  id: number;
  alternatives: Alternative[];
  /** Of all its alternatives together, and of each. */
  starts: Starts | undefined;
  startsOfEach: Starts[] | undefined;
  /** The alternatives worth trying, by the number of the next word. Those at 0 are for any other word. */
  byFirstWord: Map<number, Alternative[]>;
}

/** More readings of the same words than this are dropped, the least preferred first. */
const MAX_READINGS = 4;
const NO_MATCHES: Match[] = [];
const MAX_STEPS = 200_000;
/** Rules within rules. Real text needs a fraction of this, and much more would overflow the call stack. */
const MAX_DEPTH = 300;

export class Grammar {
  readonly #rules = new Map<string, Rule>();
  readonly #wordNumbers = new Map<string, number>();

  /** Families add to one another's rules. Earlier alternatives are preferred, in reading and in printing. */
  constructor(families: Record<string, Alternative[] | undefined>[]) {
    for (const [name, alternatives = []] of families.flatMap(Object.entries)) {
      if (!this.#rules.has(name))
        this.#rules.set(name, {
          id: this.#rules.size,
          alternatives: [],
          starts: undefined,
          startsOfEach: undefined,
          byFirstWord: new Map(),
        });
      this.rule(name).alternatives.push(...alternatives);
    }
  }

  /** Worked out as texts reach a rule, so that one card does not wait for the whole grammar. */
  startsOf(rule: Rule): Starts {
    if (rule.starts === undefined) {
      // What a rule that starts with itself sees of itself.
      rule.starts = ANY_WORD;
      rule.startsOfEach = rule.alternatives.map((alternative) => alternative.starts(this));
      rule.starts = rule.startsOfEach.reduce((all, starts) => all | starts, 0n);
    }
    return rule.starts;
  }

  anyOf(words: readonly string[]): Starts {
    let starts = 0n;
    for (const word of words) {
      if (!this.#wordNumbers.has(word)) this.#wordNumbers.set(word, FIRST_WORD_NUMBER + this.#wordNumbers.size);
      starts |= 1n << BigInt(this.numberOf(word));
    }
    return starts;
  }

  /** 0 for a word that no rule reached so far starts with. */
  numberOf(word: string): number {
    return this.#wordNumbers.get(word) ?? 0;
  }

  worthTrying({ alternatives, startsOfEach = [], byFirstWord }: Rule, wordNumber: number): Alternative[] {
    let worth = byFirstWord.get(wordNumber);
    if (worth === undefined) {
      const fitting = ANY_WORD | NO_WORDS | (1n << BigInt(wordNumber));
      worth = alternatives.filter((_, index) => ((startsOfEach[index] as Starts) & fitting) !== 0n);
      byFirstWord.set(wordNumber, worth);
    }
    return worth;
  }

  rule(name: string): Rule {
    const rule = this.#rules.get(name);
    if (!rule) throw new Error(`The grammar has no rule "${name}"`);
    return rule;
  }

  /** The first wording that leaves nothing of the value unsaid. */
  print(name: string, value: unknown, form: Form = 0): string | undefined {
    let whole: string | undefined;
    this.printPart(name, orSpent(value), form, (text, rest) => {
      if (isSpent(rest)) whole = text;
      return whole !== undefined;
    });
    return whole;
  }

  printPart(name: string, value: unknown, form: Form, then: Printed): boolean {
    return this.rule(name).alternatives.some((alternative) => alternative.print(this, value, form, then));
  }
}

/** A text being read. It remembers every rule's matches at every place, so that nothing is read twice. */
export class Input {
  readonly words: string[];
  readonly #starts: string[];
  readonly #wordNumbers: number[];
  /** By place, the `wordBit`s of the words from there on. */
  readonly ahead: number[];
  /** How far any reading got. */
  furthest = 0;
  readonly #matches = new Map<number, Match[]>();
  #steps = 0;
  #depth = 0;

  constructor(
    readonly grammar: Grammar,
    readonly spelt: string[],
  ) {
    this.words = spelt.map(fold);
    this.ahead = new Array<number>(spelt.length + 1).fill(0);
    for (let at = spelt.length - 1; at >= 0; at--)
      this.ahead[at] = (this.ahead[at + 1] ?? 0) | wordBit(this.words[at] ?? "");
    this.#starts = [...this.words, ""].map(asStart);
    this.#wordNumbers = this.#starts.map(() => 0);
  }

  /** Every reading of the whole text, the preferred one first. */
  readAll(name: string): unknown[] {
    const whole = this.read(this.grammar.rule(name), 0, 0).filter((match) => match.end === this.words.length);
    return this.#steps > MAX_STEPS ? [] : whole.map((match) => match.value);
  }

  read(rule: Rule, at: number, form: Form): Match[] {
    // This numbers the words that the rule can start with.
    this.grammar.startsOf(rule);
    this.#wordNumbers[at] ||= this.grammar.numberOf(this.#starts[at] ?? "");
    const alternatives = this.grammar.worthTrying(rule, this.#wordNumbers[at] ?? 0);
    if (alternatives.length === 0) return NO_MATCHES;
    const key = (rule.id * (this.words.length + 1) + at) * 3 + form;
    if (++this.#steps > MAX_STEPS) return NO_MATCHES;
    const known = this.#matches.get(key);
    if (known) return known;

    const matches: Match[] = [];
    this.#matches.set(key, matches);
    const found = (value: unknown, end: number) => {
      let rivals = 0;
      for (const match of matches) if (match.end === end) rivals++;
      if (rivals < MAX_READINGS) matches.push({ value, end });
      if (end > this.furthest) this.furthest = end;
    };
    if (++this.#depth > MAX_DEPTH) this.#steps = MAX_STEPS + 1;
    for (const alternative of alternatives) alternative.read(this, at, form, found);
    this.#depth--;
    return matches;
  }
}
