import type { Ability, Color, Cost, Of } from "../../../card/index.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";
import { YOUR_UPKEEP } from "./limits.ts";

type Activated = Of<Ability, "activated">;

const POWER_UP = {
  once: true,
  costChange: {
    amount: -1,
    byManaCost: true,
    condition: { kind: "happened", event: { on: "enter", subject: "self" } },
  },
} as const;
const IN_ADDITION = { kind: "alternativeCost", inAddition: true } as const;
const ADDITIONAL = "as a additional cost to cast ~,";

const OPTIONAL_COST = { kind: "additionalCost", name: "additional", optional: true } as const;

export const abilities: Rules = {
  /** One line of a card's text. */
  line: [
    phrase("{keywordLine}"),
    phrase("{0:ability}"),
    synonym(
      `${ADDITIONAL} you may (exile<0.cost.actions.0.kind=exile>|sacrifice<0.cost.actions.0.kind=sacrifice>|tap<0.cost.actions.0.kind=tap>) any number of {0.cost.actions.0.what.filter:nouns}. ~ costs {1.modifications.0.amount.of.0:discount} less to cast for each (card|creature|permanent) (exiled|sacrificed|tapped) this way`,
      [
        { ...OPTIONAL_COST, repeatable: true, cost: { actions: [{ what: { kind: "choose" } }] } },
        {
          kind: "static",
          affects: "self",
          zone: "stack",
          modifications: [
            { kind: "costChange", amount: { kind: "product", of: [undefined, { kind: "paid", cost: "additional" }] } },
          ],
        },
      ],
    ),
  ],
  keywordLine: [list("keyword", ",|;", { between: ",|;" })],
  spellText: [phrase("{effects:effects}", { kind: "spell" })],
  ability: [
    phrase("{keyword}"),
    phrase("power-up — {activated}", POWER_UP),
    phrase("{activated}"),
    synonym("exhaust — {activated}", { once: true }),
    synonym("boast — {activated}", {
      condition: { kind: "happened", event: { on: "attack", subject: "self" } },
      perTurn: 1,
    }),
    synonym("forecast — {activated}", { condition: YOUR_UPKEEP, perTurn: 1 } as Ability),
    phrase(
      "{events:trigger}, [if {condition:conditions},] {effects:effects} [. this ability triggers only once each turn<perTurn=1>]",
      { kind: "triggered" },
    ),
    phrase(`${ADDITIONAL} {cost:payment}`, { kind: "additionalCost" }),
    phrase(`${ADDITIONAL} you may {cost:payment} [any number of times<repeatable>]`, OPTIONAL_COST),
    phrase("[if {condition:conditions},] you may {cost:payment} rather than pay ~'s mana cost", {
      kind: "alternativeCost",
    }),
    phrase(`${ADDITIONAL} {costOptions}`, undefined, {
      read: ([cost, ...or]: Cost[]) => ({ kind: "additionalCost", cost, or }),
      write: ({ kind, cost, or, ...rest }: Of<Ability, "additionalCost">) =>
        or && Object.keys(rest).length === 0 ? [[cost, ...or]] : [],
    }),
    synonym("you may {cost:payment} rather than pay ~'s mana cost if {condition:conditions}", {
      kind: "alternativeCost",
    }),
    synonym("[if {condition:conditions},] rather than pay ~'s mana cost, you may {cost:payment}", {
      kind: "alternativeCost",
    }),
    phrase(
      "[if {condition:conditions},] you may cast ~ without paying its mana cost [and as though it had flash<instantSpeed>]",
      { kind: "alternativeCost", cost: {} },
    ),
    phrase("you may cast ~ {otherWay} [(as long as|if) {condition:conditions}]", { ...IN_ADDITION, cost: {} }),
    synonym("(as long as|if) {condition:conditions}, you may cast ~ {otherWay}", { ...IN_ADDITION, cost: {} }),
    phrase("you may cast ~ {otherWay} if you pay {cost.mana:mana} more to cast it", IN_ADDITION),
    phrase("you may cast ~ {otherWay} by {cost:paying} in addition to paying its other costs", IN_ADDITION),
    phrase("you may cast ~ {otherWay} by {cost:paying} rather than paying its mana cost", { kind: "alternativeCost" }),
    phrase(
      "you may cast ~ as though it had flash. if you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step",
      {
        ...IN_ADDITION,
        cost: {},
        instantSpeed: true,
        effects: [
          {
            kind: "delay",
            event: { on: "step", step: "cleanup" },
            effects: [{ kind: "sacrifice", who: { kind: "controllerOf", of: "self" }, what: "self" }],
          },
        ],
      },
    ),
    synonym("you can't cast ~ if {condition.condition:conditions}", { kind: "castOnlyIf", condition: { kind: "not" } }),
    phrase("spend only {cost.xPaidWith:color} mana on X", { kind: "additionalCost" }),
    phrase("cast ~ only {condition:timings}", { kind: "castOnlyIf" }),
    synonym("you can't cast ~ unless {condition:conditions}", { kind: "castOnlyIf" }),
  ],
  costOptions: [list("payment", "or", { min: 2 })],
  otherWay: [phrase("from (your graveyard<from=graveyard>|exile<from=exile>)|as though it had flash<instantSpeed>")],
  activated: [
    phrase("{cost:cost}: {effects:effects} [{riders}]", { kind: "activated" }),
    phrase(
      "{ability.cost:cost}: {ability.effects:effects} . spend only {color:color} mana on X",
      { ability: { kind: "activated" } },
      {
        read: ({ ability, color }: { ability: Activated; color: Color }) => ({
          ...ability,
          cost: { ...ability.cost, xPaidWith: color },
        }),
        write: ({ cost: { xPaidWith: color, ...cost } = {}, ...ability }: Activated) =>
          color ? [{ ability: { ...ability, cost }, color }] : [],
      },
    ),
  ],
  riders: [phrase(". {rider} [{riders}]")],
  rider: [
    phrase("this ability costs {costChange:abilityCostChange}"),
    phrase(
      "(any player<activator=players>|only (your opponents|a opponent)<activator=opponents>) may activate this ability [(but|and) {limits}]",
    ),
    phrase("activate [this ability] {limits}"),
  ],
  timings: [phrase("{timing}"), phrase("{of.0:timing} and only {of.1:timing}", { kind: "and" })],
  discount: [synonym("{generic}", undefined, { read: (amount) => (typeof amount === "number" ? -amount : undefined) })],
};
