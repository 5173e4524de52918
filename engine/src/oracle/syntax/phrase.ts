import type { Alternative, Grammar, Input, Match, Printed } from "./grammar.ts";
import { compileTemplate, type Form, firstWords, type Step } from "./template.ts";
import { isSpent, MISMATCH, merge, nest, orSpent, type Path, pick, SPENT, subtract } from "./tree.ts";

/** Any part of a value, to any depth. */
export type Sketch<T> = T extends readonly (infer Item)[]
  ? Sketch<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Sketch<T[Key]> }
    : T;

/** Methods, so that each phrase may name the type that its template gives. */
export interface Options {
  /** Holds of every value that is read or printed. */
  only?(value: unknown): unknown;
  /** Holds of every value that is printed. */
  printIf?(value: unknown): unknown;
  /** From the template's fields to the value. `undefined` refuses them. */
  read?(fields: unknown): unknown;
  /** From the value to each set of fields that might say it. */
  write?(value: unknown): unknown[];
}

/** The slots filled so far, latest first. Most attempts fail, so the value is built only at the end. */
interface Filled {
  path: Path;
  value: unknown;
  before: Filled | undefined;
}

function build(filled: Filled | undefined): unknown {
  return filled && merge(build(filled.before), nest(filled.path, filled.value));
}

type Done = (filled: Filled | undefined, end: number) => void;

const mayFit = (step: Step | undefined, input: Input, at: number) =>
  ((step?.needs ?? 0) & ~(input.ahead[at] ?? 0)) === 0;

function readSteps(
  first: Step | undefined,
  input: Input,
  at: number,
  form: Form,
  filled: Filled | undefined,
  done: Done,
) {
  for (let step = first; step; step = step.next) {
    if (step.is === "word") {
      if (input.words[at++] !== step.folded[form]) return;
      if (at > input.furthest) input.furthest = at;
    } else if (step.is === "form") form = step.form;
    else if (step.is === "field") filled = { path: [], value: step.piece, before: filled };
    else if (step.is === "choice") {
      for (const option of step.options)
        if (mayFit(option, input, at)) readSteps(option, input, at, form, filled, done);
      return;
    } else {
      step.rule ??= input.grammar.rule(step.name);
      const matches = input.read(step.rule, at, step.agrees ? form : 0);
      for (let index = 0; index < matches.length; index++) {
        const { value, end } = matches[index] as Match;
        readSteps(step.next, input, end, form, { path: step.path, value, before: filled }, done);
      }
      return;
    }
  }
  done(filled, at);
}

function printSteps(
  step: Step | undefined,
  grammar: Grammar,
  value: unknown,
  form: Form,
  text: string,
  then: Printed,
): boolean {
  if (value === MISMATCH) return false;
  if (!step) return then(text, value);
  const proceed: Printed = (words, rest) => printSteps(step.next, grammar, rest, form, `${text} ${words}`, then);
  switch (step.is) {
    case "word":
      return proceed(step.spelt[form] ?? "", value);
    case "form":
      return printSteps(step.next, grammar, value, step.form, text, then);
    case "field":
      return proceed("", subtract(value, step.piece));
    case "choice":
      return step.options.some((option) => printSteps(option, grammar, value, form, text, then));
    case "slot": {
      const inner = step.agrees ? form : 0;
      if (step.path.length === 0) return grammar.printPart(step.name, value, inner, proceed);
      const part = pick(value, step.path);
      const words = part === undefined ? undefined : grammar.print(step.name, part, inner);
      return words !== undefined && proceed(words, subtract(value, nest(step.path, part)));
    }
  }
}

/** A template with the constant fields that its words stand for. It both reads and prints. */
export function phrase<T>(template: string, constants?: NoInfer<Sketch<T>>, options: Options = {}): Alternative<T> {
  let compiled: Step | undefined;
  const steps = () => {
    compiled ??= compileTemplate(template);
    return compiled;
  };
  const printFields = (grammar: Grammar, fields: unknown, form: Form, then: Printed) => {
    const rest = subtract(fields, constants);
    return rest !== MISMATCH && printSteps(steps(), grammar, rest, form, "", then);
  };
  return {
    starts: (grammar) => firstWords(steps(), grammar),
    read(input, at, form, found) {
      const first = steps();
      if (!mayFit(first, input, at)) return;
      readSteps(first, input, at, form, undefined, (filled, end) => {
        // Constants come last, so that a value's fields stand in the order of the text.
        const fields = merge(build(filled), constants) ?? {};
        if (fields === MISMATCH) return;
        const value = options.read ? options.read(fields) : fields;
        if (value !== undefined && (!options.only || options.only(value))) found(value, end);
      });
    },
    print(grammar, value, form, then) {
      if (!options.write && subtract(value, constants) === MISMATCH) return false;
      if ((options.only && !options.only(value)) || (options.printIf && !options.printIf(value))) return false;
      if (!options.write) return printFields(grammar, value, form, then);
      const whole: Printed = (text, rest) => isSpent(rest) && then(text, SPENT);
      return options.write(value).some((fields) => printFields(grammar, orSpent(fields), form, whole));
    },
  };
}

/** Read but never printed: old templating, rewordings and shorthand. */
export const synonym: typeof phrase = (...args) => ({ ...phrase(...args), print: () => false });

/** Printed but never read, as another phrase reads the same words and linking then gives this value. */
export const wording: typeof phrase = (...args) => ({ ...phrase(...args), starts: () => 0n });

/** A phrase for each template of the table. */
export const table = <T>(entries: Record<string, NoInfer<Sketch<T>>>): Alternative<T>[] =>
  Object.entries(entries).map(([template, constants]) => phrase<T>(template, constants));
