import type { Cost } from "./cost.ts";
import type { Effect } from "./effect.ts";
import type { Quantity } from "./quantity.ts";

const AGE: Quantity = { kind: "counters", counter: "age", on: "self" };

const timesAge = (amount: Quantity = 1): Quantity => ({ kind: "product", of: [amount, AGE] });

function repeated(action: Effect): Effect | undefined {
  if (action.kind === "payLife" || (action.kind === "putCounters" && action.on === "self"))
    return { ...action, amount: timesAge(action.amount) };
  if (action.kind !== "sacrifice" && action.kind !== "discard" && action.kind !== "exile") return undefined;
  const { what } = action;
  if (typeof what === "string" || (what.kind !== "choose" && what.kind !== "top")) return undefined;
  return { ...action, what: { ...what, count: timesAge(what.count) } };
}

/** A cost once for each age counter (CR 702.24a). `undefined` where that is not one larger cost. */
export function cumulativeCost({ mana, actions = [], ...others }: Cost): Cost | undefined {
  const scaled = actions.flatMap((action) => repeated(action) ?? []);
  if (scaled.length < actions.length || Object.keys(others).length > 0) return undefined;
  return { ...(mana && { mana, times: AGE }), ...(scaled.length > 0 && { actions: scaled }) };
}
