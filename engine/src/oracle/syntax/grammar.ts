import type { Form } from "./template.ts";
import { fold } from "./tokens.ts";
import { isSpent, orSpent } from "./tree.ts";

export interface Match {
  value: unknown;
  end: number;
}

/** Takes printed words and what is still to print. Returns whether that led to a whole text. */
export type Printed = (text: string, rest: unknown) => boolean;

/** One way to say a value, in both directions. */
export interface Alternative<T = unknown> {
  /** Only for the type checker. */
  yields?: T;
  /** As `firstWords` gives them. */
  starts(): (string | undefined)[];
  read(input: Input, at: number, form: Form, found: (value: unknown, end: number) => void): void;
  print(grammar: Grammar, value: unknown, form: Form, then: Printed): boolean;
}

export interface Rule {
  id: number;
  alternatives: Alternative[];
  byFirstWord?: Map<string | undefined, Alternative[]>;
}

/** More readings of the same words than this are dropped, the least preferred first. */
const MAX_READINGS = 4;
const NO_MATCHES: Match[] = [];
const MAX_STEPS = 200_000;

export class Grammar {
  readonly #rules = new Map<string, Rule>();

  /** Families add to one another's rules. Earlier alternatives are preferred, in reading and in printing. */
  constructor(families: Record<string, Alternative[] | undefined>[]) {
    for (const [name, alternatives = []] of families.flatMap(Object.entries)) {
      if (!this.#rules.has(name)) this.#rules.set(name, { id: this.#rules.size, alternatives: [] });
      this.rule(name).alternatives.push(...alternatives);
    }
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

function indexByFirstWord(alternatives: Alternative[]): Map<string | undefined, Alternative[]> {
  const open: Alternative[] = [];
  const index = new Map<string | undefined, Alternative[]>([[undefined, open]]);
  for (const alternative of alternatives) {
    const starts = new Set(alternative.starts());
    for (const word of starts.has(undefined) ? index.keys() : starts) {
      if (!index.has(word)) index.set(word, [...open]);
      index.get(word)?.push(alternative);
    }
  }
  return index;
}

/** A text being read. It remembers every rule's matches at every place, so that nothing is read twice. */
export class Input {
  readonly words: string[];
  /** How far any reading got. */
  furthest = 0;
  readonly #matches = new Map<number, Match[]>();
  #steps = 0;

  constructor(
    readonly grammar: Grammar,
    readonly spelt: string[],
  ) {
    this.words = spelt.map(fold);
  }

  /** Every reading of the whole text, the preferred one first. */
  readAll(name: string): unknown[] {
    const whole = this.read(this.grammar.rule(name), 0, 0).filter((match) => match.end === this.words.length);
    return this.#steps > MAX_STEPS ? [] : whole.map((match) => match.value);
  }

  read(rule: Rule, at: number, form: Form): Match[] {
    rule.byFirstWord ??= indexByFirstWord(rule.alternatives);
    const alternatives = rule.byFirstWord.get(this.words[at]) ?? rule.byFirstWord.get(undefined);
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
    for (const alternative of alternatives) alternative.read(this, at, form, found);
    return matches;
  }
}
