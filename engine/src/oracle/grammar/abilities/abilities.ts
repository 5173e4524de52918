import { list, phrase, type Rules, synonym } from "../rules.ts";

const YOUR_TURN = { kind: "turnOf", who: "you" };
const ADDITIONAL = "as a additional cost to cast ~,";

const OPTIONAL_COST = { kind: "additionalCost", name: "additional", optional: true } as const;

export const abilities: Rules = {
  /** One line of a card's text. */
  line: [
    phrase("{keywordLine}"),
    phrase("{0:ability}"),
    synonym(
      `${ADDITIONAL} you may exile any number of {0.cost.actions.0.what.filter:nouns}. ~ costs {1.modifications.0.amount.of.0:discount} less to cast for each card exiled this way`,
      [
        { ...OPTIONAL_COST, repeatable: true, cost: { actions: [{ kind: "exile", what: { kind: "choose" } }] } },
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
    phrase("{cost:cost}: {effects:effects} [. activate [this ability] {limits}]", { kind: "activated" }),
    phrase(
      "{events:trigger}, [if {condition:conditions},] {effects:effects} [. this ability triggers only once each turn<perTurn=1>]",
      { kind: "triggered" },
    ),
    phrase(`${ADDITIONAL} {cost:payment}`, { kind: "additionalCost" }),
    phrase(`${ADDITIONAL} you may {cost:payment} [any number of times<repeatable>]`, OPTIONAL_COST),
    phrase("[if {condition:conditions},] you may {cost:payment} rather than pay ~'s mana cost", {
      kind: "alternativeCost",
    }),
    phrase("cast ~ only {condition:timing}", { kind: "castOnlyIf" }),
  ],
  limits: [phrase("{limit} [and {limits}]")],
  limit: [
    phrase("only (as a sorcery|any time you could cast a sorcery)", { sorcerySpeed: true }),
    phrase("only {condition:timing}"),
    phrase("only once each turn", { perTurn: 1 }),
    phrase("(only|no more than) twice each turn", { perTurn: 2 }),
  ],
  timing: [
    phrase("during your turn", YOUR_TURN),
    phrase("during your upkeep", { kind: "and", of: [YOUR_TURN, { kind: "step", steps: ["upkeep"] }] }),
    phrase("during your turn, before attackers are declared", {
      kind: "and",
      of: [YOUR_TURN, { kind: "step", steps: ["upkeep", "draw", "main1", "beginCombat"] }],
    }),
    phrase("during combat", {
      kind: "step",
      steps: ["beginCombat", "declareAttackers", "declareBlockers", "firstStrikeDamage", "combatDamage", "endCombat"],
    }),
    phrase("during the declare (attackers<steps.0=declareAttackers>|blockers<steps.0=declareBlockers>) step", {
      kind: "step",
    }),
    phrase("if {conditions}"),
  ],
  discount: [synonym("{generic}", undefined, { read: (amount) => (typeof amount === "number" ? -amount : undefined) })],
};
