import type { Ability } from "../card/ability.ts";
import type { CopyException } from "../card/copy.ts";
import type { Cost } from "../card/cost.ts";
import type { Effect } from "../card/effect.ts";
import type { Quantity } from "../card/quantity.ts";
import type { Color } from "../card/vocabulary.ts";
import { optionalCost } from "./casting-parts.ts";
import type { Meanings } from "./meanings.ts";
import {
  asSorcery,
  atNext,
  ENTERS,
  EXILE_SELF,
  gains,
  paid,
  resultOf,
  thisTurn,
  whenIf,
  withActions,
} from "./parts.ts";

const copiesOfIt = (amount: Quantity, ...except: CopyException[]): Effect => ({
  kind: "createToken",
  copyOf: "self",
  amount,
  ...(except.length > 0 && { except }),
});

const fromTheGraveyard = (cost: Cost, ...effects: Effect[]): Ability[] => [
  {
    ...asSorcery(withActions(cost, EXILE_SELF), ...effects),
    zone: "graveyard",
  },
];

const mummy = (cost: Cost, color: Color, ...except: CopyException[]) =>
  fromTheGraveyard(
    cost,
    copiesOfIt(
      1,
      { kind: "colors", colors: [color] },
      { kind: "noManaCost" },
      { kind: "types", subtypes: ["Zombie"] },
      ...except,
    ),
  );

const THE_TOKENS = resultOf("createToken");

/** Keywords that make token copies of their own card. */
export const copyKeywords = {
  /** CR 702.128a, 702.129a. */
  embalm: ({ cost }) => mummy(cost, "white"),
  eternalize: ({ cost }) => mummy(cost, "black", { kind: "setStats", power: 4, toughness: 4 }),
  /** CR 702.141a, with the one opponent of a two-player game. */
  encore: ({ cost }) =>
    fromTheGraveyard(
      cost,
      copiesOfIt(1),
      thisTurn(THE_TOKENS, { kind: "rule", rule: "mustAttack" }, { kind: "rule", rule: "attacksOnlyPlayers" }),
      { kind: "modify", what: THE_TOKENS, modifications: [gains("haste")] },
      atNext("end", { kind: "sacrifice", what: THE_TOKENS }),
    ),
  /** CR 702.175a. */
  offspring: ({ cost }) => [
    optionalCost("offspring", cost),
    whenIf(ENTERS, paid("offspring"), copiesOfIt(1, { kind: "setStats", power: 1, toughness: 1 })),
  ],
  /** CR 702.157a. */
  squad: ({ cost }) => [
    optionalCost("squad", cost, true),
    whenIf(ENTERS, paid("squad"), copiesOfIt({ kind: "paid", cost: "squad" })),
  ],
} satisfies Partial<Meanings>;
