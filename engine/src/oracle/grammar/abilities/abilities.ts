import { list, phrase, type Rules } from "../rules.ts";

const YOUR_TURN = { kind: "turnOf", who: "you" };
const ADDITIONAL = "as a additional cost to cast ~,";

export const abilities: Rules = {
  /** One line of a card's text. */
  line: [phrase("{keywordLine}"), phrase("{0:ability}")],
  keywordLine: [list("keyword", ",|;", { between: ",|;" })],
  spellText: [phrase("{effects:effects}", { kind: "spell" })],
  ability: [
    phrase("{keyword}"),
    phrase("{cost:cost}: {effects:effects} [. activate [this ability] {limits}]", { kind: "activated" }),
    phrase(
      "{events:trigger}, [if {condition:conditions},] {effects:effects} [. this ability triggers only once each turn<perTurn=1>]",
      { kind: "triggered" },
    ),
    phrase(`${ADDITIONAL} [you may<optional>] {cost:payment}`, { kind: "additionalCost" }),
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
};
