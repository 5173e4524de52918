import { THAT_MUCH } from "../link/surface.ts";
import { figure, phrase, type Rules, synonym, table, terminal, vocabulary } from "./rules.ts";

const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

const spelledAs = (
  pattern: RegExp,
  read: (text: string) => unknown = String,
  write: (value: unknown) => string = String,
  span = 1,
) =>
  figure(
    (text) => (pattern.test(text) ? read(text) : undefined),
    (value) => (typeof value !== "object" && pattern.test(write(value)) ? write(value) : undefined),
    span,
  );

const NOT_A_COUNTER = /^(a|all|each|more|those|that|of|no|the)$/;

/** Counters that carry a rule (CR 122.1) which the engine lacks, and the second word of "first strike". */
const COUNTER_WITH_RULES = /^(strike|decayed|exalted|rad|hone)$/;

export const numbers: Rules = {
  digits: [spelledAs(/^\d{1,6}$/, Number)],
  cardinal: [vocabulary([...CARDINALS.keys()], (value) => CARDINALS[value] ?? ""), phrase("{digits}")],
  ordinal: [
    vocabulary(
      [...ORDINALS.keys()].map((index) => index + 1),
      (value) => ORDINALS[value - 1] ?? "",
    ),
  ],
  ordinalFromZero: [vocabulary([...ORDINALS.keys()], (value) => ORDINALS[value] ?? "")],
  /** Of damage and life. */
  numeral: [
    phrase("{digits}"),
    phrase("X", "x"),
    phrase("that much", THAT_MUCH),
    phrase("twice X", { kind: "product", of: [2, "x"] }),
    phrase("X plus {of.1:digits}", { kind: "sum", of: ["x"] }),
    phrase("(three<of.0=3>|five<of.0=5>) times X <of.1=x>", { kind: "product" }),
  ],
  /** Of cards, counters and tokens. */
  number: [
    phrase("{cardinal}"),
    phrase("X", "x"),
    phrase("that many", THAT_MUCH),
    phrase("twice X", { kind: "product", of: [2, "x"] }),
    phrase("X plus {of.1:cardinal}", { kind: "sum", of: ["x"] }),
  ],
  /** Sets `amount`, and the number of the noun that follows: `{howMany!} cards/card`. */
  howMany: [phrase("(a|one|a additional)", { amount: 1 })],
  howManys: [
    phrase("{amount:number} [additional]", undefined, { printIf: ({ amount }: { amount: unknown }) => amount !== 1 }),
  ],
  signed: [
    spelledAs(
      /^[+-]\d{1,6}$/,
      (text) => Number(text) || 0,
      (value) => (Number(value) < 0 ? `${value}` : `+${value}`),
    ),
    ...table({ "+X": "x", "-X": { kind: "product", of: [-1, "x"] } }),
  ],
  /** A number with its comparison, as `is` and `value`. */
  bound: [
    phrase("{value:numeral} or (less|fewer)", { is: "atMost" }),
    phrase("{value:numeral} or (greater|more)", { is: "atLeast" }),
    phrase("{value:numeral}", { is: "exactly" }),
    phrase("less than or equal to {value:quantity}", { is: "atMost" }),
    phrase("greater than or equal to {value:quantity}", { is: "atLeast" }),
    phrase("less than {value:quantity}", { is: "lessThan" }),
    phrase("greater than {value:quantity}", { is: "greaterThan" }),
    phrase("equal to {value:quantity}", { is: "exactly" }),
  ],
  /** Before a plural noun, as `is` and `to`. */
  soMany: [
    phrase("{to:number} or more", { is: "atLeast" }),
    phrase("{to:number} or (fewer|less)", { is: "atMost" }),
    phrase("exactly {to:number}", { is: "exactly" }),
    phrase("more than {to:number}", { is: "greaterThan" }),
    phrase("(fewer|less) than {to:number}", { is: "lessThan" }),
    synonym("at least {to:number}", { is: "atLeast" }),
  ],
  mana: [spelledAs(/^(\{(\d{1,7}|[WUBRGCXS]|[WUBRGC2]\/[WUBRG]|[WUBRG](\/[WUBRG])?\/P)\})+$/)],
  generic: [
    spelledAs(
      /^\{(\d{1,6}|X)\}$/,
      (text) => (text === "{X}" ? "x" : Number(text.slice(1, -1))),
      (value) => `{${value}}`.toUpperCase(),
    ),
  ],
  energy: [
    spelledAs(
      /^(\{E\})+$/,
      (text) => text.length / 3,
      (value) => "{E}".repeat(Math.max(0, Math.min(Number(value), 20))),
    ),
  ],
  counterKind: [
    vocabulary(["first strike", "double strike"]),
    spelledAs(
      /^[+-]\d \/ [+-]\d$/,
      (text) => text.replaceAll(" ", ""),
      (value) => String(value).replace("/", " / "),
      3,
    ),
    terminal(
      (text) =>
        /^[a-z]+$/.test(text) &&
        !NOT_A_COUNTER.test(text) &&
        !COUNTER_WITH_RULES.test(text) &&
        !CARDINALS.includes(text)
          ? text
          : undefined,
      (value) => (typeof value === "string" ? value : undefined),
    ),
  ],
  /** Sets `amount` and `counter`. */
  counters: [phrase("{howMany!} {counter:counterKind} counters/counter")],
};
