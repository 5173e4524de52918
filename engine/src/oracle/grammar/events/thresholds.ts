import type { Condition, EventPattern, Quantity } from "../../../card/index.ts";
import { pick, same } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

/** A total has come to `mark` or more, and was below it without its latest part. */
const passes = (total: Quantity, part: Quantity, mark: number): Condition => ({
  kind: "and",
  of: [
    { kind: "compare", value: total, is: "atLeast", to: mark },
    { kind: "compare", value: { kind: "difference", of: total, minus: part }, is: "lessThan", to: mark },
  ],
});

interface Words {
  mark: number;
  counter?: string;
}

const asEvent = (event: (words: Words) => EventPattern) => ({
  read: event,
  write(pattern: EventPattern) {
    const words = {
      mark: pick(pattern, ["while", "of", "0", "to"]) as number,
      ...(pattern.counter && { counter: pattern.counter }),
    };
    return same(event(words), pattern) ? [words] : [];
  },
});

const CAST = { on: "cast", player: "you" } as const;

/** CR 700.14. */
const expend = ({ mark }: Words): EventPattern => ({
  ...CAST,
  while: passes(
    { kind: "manaSpent", on: { kind: "involved", event: CAST } },
    { kind: "manaSpent", on: "eventSubject" },
    mark,
  ),
});

/** CR 122.7. */
const nthCounter = ({ mark, counter }: Words): EventPattern => ({
  on: "putCounters",
  subject: "self",
  counter,
  while: passes({ kind: "counters", counter, on: "self" }, "eventAmount", mark),
});

const ATTACKERS = { kind: "all", filter: { attacking: true } } as const;
const POWER_ATTACKS = {
  kind: "compare",
  value: { kind: "stat", stat: "power", of: ATTACKERS },
  is: "atLeast",
} as const;

/** Events that bring a total to a mark. */
export const thresholds: Rules = {
  event: [
    phrase("you expend {mark:digits}", undefined, asEvent(expend)),
    phrase("the {mark:ordinal} {counter:counterKind} counter is put on ~", undefined, asEvent(nthCounter)),
    phrase("you attack with creatures with total power {while.to:digits} or greater", {
      on: "attack",
      player: "you",
      batch: true,
      while: POWER_ATTACKS,
    }),
  ],
  trigger: [
    // What was attacked with cannot change, so the "if" need not be tested again.
    synonym(
      "whenever ~ attacks, if you attacked with creatures with total power {0.while.to:digits} or greater this combat",
      [{ on: "attack", subject: "self", while: POWER_ATTACKS }],
    ),
  ],
};
