import type { Effect } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { phrase, type Rules, wording } from "../rules.ts";

const ENERGY = { kind: "removeCounters", from: "you", counter: "energy" } as const;

/** "{2} plus an additional {1} for each" is {1}, two more times than the count. */
function plusForEach({ base, step, count }: { base: unknown; step: unknown; count: unknown }) {
  const times = Number(base) / Number(step);
  return Number.isInteger(times) ? { mana: `{${step}}`, times: { kind: "sum", of: [times, count] } } : undefined;
}

/** "Unless", and the payments that only a resolution asks for. */
export const payments: Rules = {
  unless: [
    phrase("{effects:clause} unless any player @one {cost:ransom+}", { kind: "unless", who: "players" }),
    phrase("{effects:clause} unless {who:player!} {cost:ransom+}", { kind: "unless" }),
    wording("{effects:clause} unless you {cost:ransom}", { kind: "unless" }),
    phrase("unless {who:payer!} {cost:ransom+}, {effects:clauses}", { kind: "unless" }),
    wording("unless you {cost:ransom}, {effects:clauses}", { kind: "unless" }),
  ],
  payer: [phrase("any player", "players"), phrase("a opponent", "opponents"), phrase("{player}")],
  payers: [phrase("{players}")],
  ransom: [
    phrase("{payment}"),
    phrase(
      "{actions.0.options.0.0:costAction+} or {actions.0.options.1.0:costAction+}",
      { actions: [{ kind: "oneOf" }] },
      {
        only: (cost) => !says(cost, "target"),
      },
    ),
  ],
  payment: [
    phrase("pay(s) {base:generic} plus a additional {step:generic} for each {count:counted}", undefined, {
      read: plusForEach,
      write({ mana, times, ...others }: { mana?: string; times?: { kind?: string; of?: unknown[] } }) {
        const [base, count] = times?.kind === "sum" && Object.keys(others).length === 0 ? (times.of ?? []) : [];
        const step = Number(mana?.slice(1, -1));
        return typeof base === "number" ? [{ base: base * step, step, count }] : [];
      },
    }),
  ],
  costAction: [
    // An X here would be the payer's to choose.
    wording("sacrifice(s) that many @many {what.filter:permanent+}", {
      kind: "sacrifice",
      what: { kind: "choose", count: "eventAmount" },
    }),

    phrase("pay(s) a amount of {E} equal to {amount:quantity}", ENERGY),
    phrase<Effect>("have/has ~ deal {amount:numeral} damage to them", { kind: "damage", to: "each" }),
    phrase("have/has you draw {cardCount}", { kind: "draw", who: "you" }),
  ],
};
