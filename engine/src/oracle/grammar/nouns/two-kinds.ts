import type { Condition, Quantity } from "../../../card/index.ts";
import { compares } from "../../../keywords/parts.ts";
import { phrase, type Rules } from "../rules.ts";

const chose = (word: string): Condition => ({ kind: "chose", word });
const halved = (round: "up" | "down"): Quantity => ({
  kind: "half",
  of: { kind: "stat", stat: "manaValue", of: "candidate" },
  round,
});
const EVEN = { where: compares(halved("up"), "exactly", halved("down")) };
const ODD = { where: compares(halved("up"), "greaterThan", halved("down")) };

/** Odd or even, and land or nonland. */
export const twoKinds: Rules = {
  valueChoice: [
    phrase("land or nonland", { value: "word", among: ["land", "nonland"] }),
    phrase("odd or even", { value: "word", among: ["odd", "even"] }),
  ],
  qualifier: [
    phrase("of the chosen kind", {
      anyOf: [
        { types: ["land"], where: chose("land") },
        { notTypes: ["land"], where: chose("nonland") },
      ],
    }),
    phrase("with mana value of the chosen quality", {
      anyOf: [
        { allOf: [ODD], where: chose("odd") },
        { allOf: [EVEN], where: chose("even") },
      ],
    }),
    phrase("with (/a) odd mana values/value", ODD),
    phrase("with (/a) even mana values/value", EVEN),
  ],
};
