import { type Grammar, NO_WORDS, type Rule, type Starts } from "./grammar.ts";
import { asStart, fold, tokenize, wordBit } from "./tokens.ts";
import { nest, type Path } from "./tree.ts";

/** What verbs and nouns agree with: a plural or "you", a singular, or a singular after "each". */
export const FORMS = { many: 0, one: 1, each: 2 } as const;
export type Form = (typeof FORMS)[keyof typeof FORMS];

/** A compiled template is a graph of steps. `docs/grammar.md` gives the notation. */
export type Step = {
  next?: Step;
  /** The `wordBit`s of the words that every way on from here has. */
  needs?: number;
} & (
  | { is: "word"; spelt: string[]; folded: string[] }
  | { is: "slot"; path: Path; name: string; rule?: Rule; agrees: boolean }
  | { is: "field"; piece: unknown }
  | { is: "form"; form: Form }
  | { is: "choice"; options: (Step | undefined)[] }
);

/** Builds a stretch of the graph, given what follows it. */
type Link = (next: Step | undefined) => Step | undefined;

const BLANK = {
  is: "",
  next: undefined,
  needs: 0,
  spelt: [],
  folded: [],
  path: [],
  name: "",
  rule: undefined,
  agrees: false,
  piece: undefined,
  form: 0,
  options: [],
};

function neededFrom(step: Step): number {
  if (step.is === "choice") return step.options.reduce((bits, option) => bits & (option?.needs ?? 0), -1);
  const own = step.is === "word" ? step.folded.reduce((bits, word) => bits & wordBit(word), -1) : 0;
  return own | (step.next?.needs ?? 0);
}

/** Steps of every sort have the same fields, which makes reading them several times faster. */
const uniform = (step: Step): Step => Object.assign({ ...BLANK }, step, { needs: neededFrom(step) });

const NOTATION = /\{[^}]*\}|<[^>]*>|[()[\]|]|[^\s()[\]|{<]+(?:\(e?s\))?/g;

const inOrder =
  (links: Link[]): Link =>
  (next) =>
    links.reduceRight((rest, link) => link(rest), next);

const anyOf =
  (options: Link[]): Link =>
  (next) =>
    uniform({ is: "choice", options: options.map((option) => option(next)) });

function word(spellings: string[]): Link {
  const spelt = Object.values(FORMS).map((form) => spellings[Math.min(form, spellings.length - 1)] ?? "");
  return (next) => uniform({ is: "word", spelt, folded: spelt.map(fold), next });
}

function slot(notation: string): Link {
  const [, field, rule = "", mark] = /^\{(?:([\w.]+):)?(\w+)([!+]?)\}$/.exec(notation) ?? [];
  const path = field?.split(".") ?? [];
  const to =
    (name: string, agrees: boolean): Link =>
    (next) =>
      uniform({ is: "slot", path, name, rule: undefined, agrees, next });
  if (mark !== "!") return to(rule, mark === "+" || !field);
  return anyOf([inOrder([to(`${rule}s`, false), piece("@many")]), inOrder([to(rule, false), piece("@one")])]);
}

function piece(notation: string): Link {
  if (/^\{[a-z\d]/.test(notation)) return slot(notation);
  if (notation.startsWith("@")) return (next) => uniform({ is: "form", form: FORMS[notation.slice(1) as "one"], next });
  if (notation.startsWith("<")) {
    const [field = "", text = "true"] = notation.slice(1, -1).split("=");
    const value = /^(true|false|-?\d+)$/.test(text) ? JSON.parse(text) : text;
    return (next) => uniform({ is: "field", piece: nest(field.split("."), value), next });
  }
  const [, stem, ending] = /^(.+)\((e?s)\)$/.exec(notation) ?? [];
  if (stem) return word([stem, stem + ending]);
  if (/\/./.test(notation)) return word(notation.split("/"));
  return inOrder(tokenize(notation).map((token) => word([token])));
}

export function compileTemplate(template: string): Step | undefined {
  const notations: string[] = template.match(NOTATION) ?? [];
  let at = 0;
  const alternatives = (): Link[] => {
    const options: Link[][] = [[]];
    for (let next = notations[at++]; next && next !== ")" && next !== "]"; next = notations[at++]) {
      if (next === "|") options.push([]);
      else options.at(-1)?.push(next === "(" ? anyOf(alternatives()) : next === "[" ? optional() : piece(next));
    }
    return options.map(inOrder);
  };
  const optional = (): Link => {
    const start = at;
    const options = alternatives();
    const saysSomething = notations.slice(start, at).some((notation) => /^[{<]/.test(notation));
    return anyOf(saysSomething ? [...options, inOrder([])] : [inOrder([]), ...options]);
  };
  const options = alternatives();
  return (options.length === 1 ? inOrder(options) : anyOf(options))(undefined);
}

export function firstWords(step: Step | undefined, grammar: Grammar): Starts {
  if (!step) return NO_WORDS;
  if (step.is === "word") return grammar.anyOf(step.folded.map(asStart));
  if (step.is === "choice") return step.options.reduce((all, option) => all | firstWords(option, grammar), 0n);
  const own = step.is === "slot" ? grammar.startsOf(grammar.rule(step.name)) : NO_WORDS;
  return own & NO_WORDS ? (own ^ NO_WORDS) | firstWords(step.next, grammar) : own;
}
