import type { Effect, Quantity } from "../../../card/index.ts";
import { isTree, kindOf, ownParts, rewrite, same, says, type Tree } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const COMPUTED = [
  "count",
  "size",
  "stat",
  "counters",
  "devotion",
  "speed",
  "events",
  "resultAmount",
  "paid",
  "manaSpent",
  "asAnnounced",
  "sum",
  "product",
  "half",
  "difference",
  "resolutions",
  "symbols",
  "startingLife",
  "commanderCasts",
];

const isComputed = (part: unknown) => part === "eventAmount" || COMPUTED.includes(kindOf(part) ?? "");

const substitute = <T>(value: T, old: unknown, replacement: unknown) =>
  rewrite(value, (part, key) => (key === "abilities" ? part : same(part, old) ? replacement : undefined));

/** X is fixed once, but its definition is read at each use: what comes between must leave it as it was. */
function staysFixed(value: unknown, x: Quantity): boolean {
  const earlier = Array.isArray(value) ? (value as Effect[]).filter((effect) => says(effect, "x")).slice(0, -1) : [];
  const harmless = (effect: Effect) => ["damage", "gainLife", "loseLife", "draw", "scry"].includes(effect.kind);
  return (
    earlier.length === 0 ||
    x === "eventAmount" ||
    (earlier.every(harmless) && !["life", "hand", "events", "resultAmount"].some((word) => says(x, word)))
  );
}

/** For a template with the slots `value` and `x`: "…, where X is …". */
export const whereX = {
  read({ value, x }: { value: unknown; x: Quantity }) {
    const late = rewrite(x, (part) => (kindOf(part) === "reference" ? { ...(part as Tree), late: true } : undefined));
    return says(value, "x") && !JSON.stringify(value).includes("{X}") && staysFixed(value, x)
      ? substitute(value, "x", late)
      : undefined;
  },
  write: (value: unknown) =>
    says(value, "x") ? [] : ownParts(value, isComputed).map((x) => ({ value: substitute(value, x, "x"), x })),
};

function whereXMidway({ value, x, rest }: { value: Effect[]; x: Quantity; rest: Effect[] }) {
  return whereX.read({ value: [...value, ...rest], x });
}

const times = (factor: number, count: unknown) =>
  factor === 0 ? 0 : factor === 1 ? count : { kind: "product", of: [factor, count] };

function factorsOf(quantity: unknown): [unknown, unknown] {
  if (typeof quantity === "number") return [quantity, undefined];
  return kindOf(quantity) === "product" ? ((quantity as Tree).of as [unknown, unknown]) : [1, quantity];
}

/** For a template with the slots `value` and `count`: "… for each …" multiplies these fields. */
export const forEach = (...fields: string[]) => ({
  read({ value, count }: { value: Tree; count: Quantity }) {
    if (!fields.every((field) => typeof value[field] === "number")) return undefined;
    const rest = Object.entries(value).filter(([field]) => !fields.includes(field));
    return Object.fromEntries([...rest, ...fields.map((field) => [field, times(value[field] as number, count)])]);
  },
  write(value: unknown) {
    if (!isTree(value)) return [];
    const count = fields.map((field) => factorsOf(value[field])[1]).find(isTree);
    const factors = fields.map((field) => [field, factorsOf(value[field])[0] as number] as const);
    const exact = count && factors.every(([field, factor]) => same(times(factor, count), value[field]));
    return exact ? [{ value: { ...value, ...Object.fromEntries(factors) }, count }] : [];
  },
});

export const amounts: Rules = {
  instruction: [phrase("{value:plainInstruction} for each {count:counted}", undefined, forEach("amount"))],
  body: [
    phrase("{value:clauses}, where X is {x:quantity}", undefined, whereX),
    synonym("{value:clauses}, where X is {x:quantity}, [then] {rest:clauses}", undefined, { read: whereXMidway }),
  ],
};
