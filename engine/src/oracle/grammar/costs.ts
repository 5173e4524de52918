import type { Cost, Effect } from "../../card/index.ts";
import { isTree, says } from "../syntax/tree.ts";
import { list, phrase, type Rules, terminal } from "./rules.ts";

const PAYABLE = [
  "sacrifice",
  "discard",
  "payLife",
  "exile",
  "removeCounters",
  "putCounters",
  "tap",
  "untap",
  "move",
  "reveal",
  "mill",
];

const isPayable = (effect: Effect) => PAYABLE.includes(effect.kind) && !("who" in effect) && !says(effect, "target");

function joinParts(parts: Cost[]): Cost | undefined {
  const actions = parts.flatMap((part) => part.actions ?? []);
  if (parts.filter((part) => part.mana).length > 1) return undefined;
  return Object.assign({}, ...parts, actions.length > 0 && { actions });
}

function splitParts(cost: unknown): Cost[][] {
  if (!isTree(cost)) return [];
  const { mana, times, tap, untap, actions = [], ...others } = cost as Cost;
  const parts = [
    mana && { mana, ...(times && { times }) },
    tap && { tap },
    untap && { untap },
    ...actions.map((action) => ({ actions: [action] })),
  ];
  return Object.keys(others).length > 0 ? [] : [parts.filter(Boolean) as Cost[]];
}

const inParts = { read: joinParts, write: splitParts };

export const costs: Rules = {
  /** As before a colon: "{1}, {T}, Sacrifice a creature". */
  cost: [phrase("{costParts}", undefined, inParts), phrase("{loyalty:loyalty}")],
  costParts: [list("costPart", ",", { between: ", " })],
  costPart: [phrase("{mana:mana}"), phrase("{T}<tap>"), phrase("{Q}<untap>"), phrase("{actions.0:costAction}")],
  /** As a verb phrase: "pay(s) {1} and sacrifice(s) a creature". */
  payment: [phrase("{paymentParts}", undefined, inParts)],
  paymentParts: [list("paymentPart", "and")],
  paymentPart: [phrase("pay(s) {mana:mana} [for each {times:counted}]"), phrase("{actions.0:costAction+}")],
  costAction: [
    phrase("pay(s) {amount:numeral} life", { kind: "payLife" }),
    phrase("pay(s) {amount:energy}", { kind: "removeCounters", from: "you", counter: "energy" }),
    phrase("{action}", undefined, { only: isPayable }),
    phrase("{command}", undefined, { only: isPayable }),
    phrase("pay(s) {amount:number} {E}", { kind: "removeCounters", from: "you", counter: "energy" }),
  ],
  loyalty: [
    phrase("-X", "-x"),
    terminal(
      (text) => (/^([+-][1-9]\d?|0)$/.test(text) ? Number(text) : undefined),
      (value) => (typeof value === "number" ? `${value > 0 ? "+" : ""}${value}` : undefined),
    ),
  ],
};
