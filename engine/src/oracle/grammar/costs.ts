import type { Cost, Effect, Filter } from "../../card/index.ts";
import { isTree, pick, same, says } from "../syntax/tree.ts";
import { figure, list, phrase, type Rules, synonym } from "./rules.ts";

const PAYABLE = [
  "sacrifice",
  "unattach",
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
  "collectEvidence",
];

const isPayable = (effect: Effect) => PAYABLE.includes(effect.kind) && !("who" in effect) && !says(effect, "target");

function joinParts(parts: Cost[]): Cost | undefined {
  const actions = parts.flatMap((part) => part.actions ?? []);
  if (parts.filter((part) => part.mana).length > 1) return undefined;
  return Object.assign({}, ...parts, actions.length > 0 && { actions });
}

function splitParts(cost: unknown): Cost[][] {
  if (!isTree(cost)) return [];
  const { mana, times, waterbend, tap, untap, actions = [], ...others } = cost as Cost;
  const parts = [
    mana && { mana, ...(times && { times }) },
    waterbend && { waterbend },
    tap && { tap },
    untap && { untap },
    ...actions.map((action) => ({ actions: [action] })),
  ];
  return Object.keys(others).length > 0 ? [] : [parts.filter(Boolean) as Cost[]];
}

/** CR 701.4a. */
const beholding = (filter: Filter): Effect => ({
  kind: "oneOf",
  options: [
    [{ kind: "choose", what: { kind: "choose", filter: { ...filter, controller: "you" } } }],
    [{ kind: "reveal", what: { kind: "choose", filter: { ...filter, zone: "hand", controller: "you" } } }],
  ],
});

function beheld(effect: unknown): Filter[] {
  const { controller: _, ...filter } = (pick(effect, ["options", "0", "0", "what", "filter"]) ?? {}) as Filter;
  return same(beholding(filter), effect) ? [filter] : [];
}

const inParts = { read: joinParts, write: splitParts };

export const costs: Rules = {
  /** As before a colon: "{1}, {T}, Sacrifice a creature". */
  cost: [phrase("{costParts}", undefined, inParts), phrase("{loyalty:loyalty}")],
  costParts: [list("costPart", ",", { between: ", " })],
  costPart: [
    phrase("{mana:mana}"),
    phrase("waterbend {waterbend:mana}"),
    phrase("{T}<tap>"),
    phrase("{Q}<untap>"),
    phrase("{actions.0:costAction}"),
  ],
  /** As a verb phrase: "pay(s) {1} and sacrifice(s) a creature". */
  payment: [phrase("{paymentParts}", undefined, inParts)],
  paymentParts: [list("paymentPart", "and")],
  paymentPart: [phrase("{outlay}"), phrase("{actions.0:costAction+}")],
  /** A payment that is an instruction. It never starts with `action`, which would lead back here. */
  paymentAction: [phrase("{outlayParts}", undefined, inParts)],
  outlayParts: [
    phrase("{0:outlay+} [and {1:paymentPart+}]"),
    synonym("sacrifice(s) {0.actions.0.what:things} and {1:outlay+}", [{ actions: [{ kind: "sacrifice" }] }]),
  ],
  outlay: [
    phrase("pay(s) {mana:mana} [for each {times:counted}]"),
    phrase("waterbend(s) {waterbend:mana}"),
    phrase("{actions.0:resourcePaid+}"),
  ],
  resourcePaid: [
    phrase("pay(s) {amount:numeral} life", { kind: "payLife" }),
    phrase("pay(s) life equal to {amount:quantity}", { kind: "payLife" }),
    phrase("pay(s) {amount:energy}", { kind: "removeCounters", from: "you", counter: "energy" }),
    phrase("pay(s) {amount:number} {E}", { kind: "removeCounters", from: "you", counter: "energy" }),
  ],
  costAction: [
    phrase("{resourcePaid}"),
    phrase("{action}", undefined, { only: isPayable }),
    phrase("{command}", undefined, { only: isPayable }),
    phrase("{order}", undefined, {
      only: (effect: Effect) => effect.kind === "oneOf" && effect.options.flat().every(isPayable),
    }),
    phrase("have (a opponent|each other player) gain {amount:numeral} life", { kind: "gainLife", who: "opponents" }),
    phrase("remove(s) {countersAmong}"),
    phrase("{beholding}"),
    phrase(
      "{options.0.0:costOption+} or {options.1.0:costOption+}",
      { kind: "oneOf" },
      { only: (effect) => says(effect, "reveal") },
    ),
  ],
  costOption: [
    phrase("{action}", undefined, { only: (effect: Effect) => isPayable(effect) || effect.kind === "choose" }),
  ],
  /** After "by". */
  paying: [phrase("{payingParts}", undefined, inParts)],
  payingParts: [list("payingPart", "and")],
  payingPart: [phrase("paying {mana:mana}"), phrase("{actions.0:payingAction}")],
  countersAmong: [
    phrase("{amount:number} [{counter:counterKind}] counters from among {filter:permanent}", {
      kind: "removeCountersAmong",
    }),
  ],
  payingAction: [
    phrase("removing {countersAmong}"),
    phrase("paying {amount:numeral} life", { kind: "payLife" }),
    phrase("discarding {what:cardChoice}", { kind: "discard", what: { filter: { zone: "hand" } } }),
    phrase("(sacrificing<kind=sacrifice>|exiling<kind=exile>|tapping<kind=tap>) {what:choice}"),
  ],
  action: [
    phrase("collect(s) evidence {amount:numeral}", { kind: "collectEvidence" }),
    phrase("discover(s) {amount:numeral}", { kind: "discover" }),
    phrase("{beholding}"),
  ],
  loyalty: [
    phrase("-X", "-x"),
    figure(
      (text) => (/^([+-][1-9]\d?|0)$/.test(text) ? Number(text) : undefined),
      (value) => (typeof value === "number" ? `${value > 0 ? "+" : ""}${value}` : undefined),
    ),
  ],
  beholding: [phrase("behold(s) a @one {sort}", undefined, { read: beholding, write: beheld })],
};
