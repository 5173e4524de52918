import type { Form } from "./template.ts";
import { asStart, fold, wordBit } from "./tokens.ts";
import { isSpent, orSpent } from "./tree.ts";

export interface Match {
  value: unknown;
  end: number;
}

/** Takes printed words and what is still to print. Returns whether that led to a whole text. */
export type Printed = (text: string, rest: unknown) => boolean;

/** What some words can start with: a word, `undefined` for any word, or `null` if there may be no words at all. */
export type Start = string | undefined | null;

/** One way to say a value, in both directions. */
export interface Alternative<T = unknown> {
  /** Only for the type checker. */
  yields?: T;
  starts(grammar: Grammar): Start[];
  read(input: Input, at: number, form: Form, found: (value: unknown, end: number) => void): void;
  print(grammar: Grammar, value: unknown, form: Form, then: Printed): boolean;
}

export interface Rule {
  id: number;
  alternatives: Alternative[];
  starts: Start[] | undefined;
  /** The alternatives worth trying, by the number of the next word. Those at 0 are for any other word. */
  byFirstWord: (Alternative[] | undefined)[] | undefined;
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
        this.#rules.set(name, { id: this.#rules.size, alternatives: [], starts: undefined, byFirstWord: undefined });
      this.rule(name).alternatives.push(...alternatives);
    }
  }

  startsOf(name: string): Start[] {
    const rule = this.rule(name);
    if (rule.starts === undefined) {
      // What a rule that starts with itself sees of itself.
      rule.starts = [undefined];
      rule.starts = [...new Set(rule.alternatives.flatMap((alternative) => alternative.starts(this)))];
    }
    return rule.starts;
  }

  /** 0 for a word that no rule indexed so far starts with. */
  numberOf(word: string): number {
    return this.#wordNumbers.get(word) ?? 0;
  }

  /** Rules are indexed as texts reach them, so that one card does not wait for the whole grammar. */
  indexByFirstWord({ alternatives }: Rule): (Alternative[] | undefined)[] {
    const lists = new Map<number, Alternative[]>([[0, []]]);
    for (const alternative of alternatives) {
      const starts = [...new Set(alternative.starts(this))];
      if (!starts.every((start) => typeof start === "string"))
        for (const list of lists.values()) list.push(alternative);
      else
        for (const start of starts) {
          const number = this.numberOf(start) || this.#wordNumbers.set(start, this.#wordNumbers.size + 1).size;
          lists.set(number, [...(lists.get(number) ?? lists.get(0) ?? []), alternative]);
        }
    }
    const index = new Array<Alternative[] | undefined>(this.#wordNumbers.size + 1).fill(undefined);
    for (const [number, list] of lists) index[number] = list;
    return index;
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
    rule.byFirstWord ??= this.grammar.indexByFirstWord(rule);
    this.#wordNumbers[at] ||= this.grammar.numberOf(this.#starts[at] ?? "");
    const alternatives = rule.byFirstWord[this.#wordNumbers[at] ?? 0] ?? rule.byFirstWord[0];
    if (!alternatives?.length) return NO_MATCHES;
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
