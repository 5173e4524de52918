import type { Ability } from "../card/ability.ts";
import type { Condition } from "../card/condition.ts";
import type { KeywordAbility } from "../card/keyword.ts";
import type { Modification } from "../card/modification.ts";
import type { Selector } from "../card/selector.ts";
import type { Meanings } from "./meanings.ts";
import {
  asLongAs,
  asSorcery,
  becomes,
  both,
  compares,
  countersOnIt,
  ENTERS,
  itIs,
  not,
  onlyIf,
  put,
  target,
  thisTurn,
  when,
  whenIf,
  YOUR_END_STEP,
} from "./parts.ts";

/** Abilities that the object has only while a condition holds. Those with a condition of their own need no layer. */
function onlyWhile(condition: Condition, abilities: readonly Ability[]): Ability[] {
  const conditional: Ability[] = [];
  const gained: Ability[] = [];
  for (const ability of abilities) {
    if (ability.kind === "static" || ability.kind === "replacement" || ability.kind === "activated") {
      conditional.push({ ...ability, condition: ability.condition ? both(condition, ability.condition) : condition });
    } else gained.push(ability);
  }
  return gained.length === 0 ? conditional : [...conditional, asLongAs(condition, { kind: "gain", abilities: gained })];
}

type Band = Extract<KeywordAbility, { from: number }>;

/** CR 711.2, 721.2. */
function band({ keyword, from, to, power, toughness, abilities }: Band, ...withStats: Modification[]): Ability[] {
  const counters = countersOnIt(keyword);
  const reached = compares(counters, "atLeast", from);
  const condition = to === undefined ? reached : both(reached, compares(counters, "atMost", to));
  const stats = power === undefined ? [] : [asLongAs(condition, ...withStats, { kind: "setStats", power, toughness })];
  return [...stats, ...onlyWhile(condition, abilities)];
}

/** A Class with no level is at level 1 (CR 716.2d). */
const atLevel = (atLeast: number): Condition => ({ kind: "designated", what: "self", as: "class level", atLeast });

/** Keywords that divide a text box into sections. */
export const sectionKeywords = {
  /** CR 702.87a. */
  "level up": ({ cost }) => [asSorcery(cost, put(1, "level"))],
  level: (section) => band(section),
  charge: (section) => band(section, { kind: "types", types: ["creature"] }),
  /** CR 716.2a. */
  "class level": ({ level, mana, abilities }) => [
    {
      ...asSorcery({ mana }, { kind: "designate", what: "self", as: "class level", level }),
      condition: level === 2 ? not(atLevel(2)) : both(atLevel(level - 1), not(atLevel(level))),
    },
    ...onlyWhile(atLevel(level), abilities),
  ],
  /** CR 719.3a, 702.169. */
  "to solve": ({ condition }) => [whenIf(YOUR_END_STEP, both(condition, not(itIs("solved"))), becomes("solved"))],
  solved: ({ abilities }) => onlyWhile(itIs("solved"), abilities),
  /** CR 702.186b. */
  "∞": ({ abilities }) => onlyWhile(itIs("harnessed"), abilities),
  /** CR 702.178a. */
  "max speed": ({ abilities }) => onlyWhile({ kind: "designated", what: "you", as: "speed", atLeast: 4 }, abilities),
  /** CR 702.165a. */
  backup: ({ amount, abilities }) => {
    const backed: Selector = { kind: "targeted", id: 0 };
    return [
      when(
        ENTERS,
        put(amount, "+1/+1", target({ types: ["creature"] })),
        onlyIf({ kind: "is", what: backed, filter: { other: true } }, thisTurn(backed, { kind: "gain", abilities })),
      ),
      ...abilities,
    ];
  },
} satisfies Partial<Meanings>;
