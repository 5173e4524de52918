import type { Filter, Modification, RuleFlag } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { forEach } from "../effects/amounts.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const rule = (name: RuleFlag) => ({ kind: "rule", rule: name }) as const;
const cant = (on: "attack" | "block" | "crew" | "transform") => ({ kind: "cant", event: { on } }) as const;
const toll = (on: "attack" | "block") => ({ kind: "toll", event: { on } }) as const;

const THIS_TURN = { kind: "modify", duration: "endOfTurn" } as const;
const WHEN = "(this turn<duration=endOfTurn>|this combat<duration=endOfCombat>)";
const ITS_CONTROLLER = "(their/its controller pays|you pay)";
const AS_UNBLOCKED = "as though (it|he|she|they) weren't blocked";

/** With one opponent, only its own controller's goading leaves it a player that it has to prefer (CR 701.15b). */
const GOADED: Modification[] = [
  rule("mustAttack"),
  {
    kind: "cant",
    event: { on: "attack", player: "you", other: { kind: "all", filter: { types: ["battle", "planeswalker"] } } },
  },
];

const bothWays = ({ filter }: { filter: Filter }) => [
  { kind: "cant", event: { on: "block", other: { kind: "all", filter } } },
  { kind: "cantBeBlockedBy", filter },
];

/** Restrictions, requirements and costs on attacking and blocking, and how combat damage is assigned. */
export const combatRules: Rules = {
  modifiers: [
    phrase("can't attack or block alone", [rule("cantAttackAlone"), rule("cantBlockAlone")]),
    phrase("(are/is|'s) [also] goaded", GOADED),
    synonym("attack(s) or block(s) each combat if able", [rule("mustAttack"), rule("mustBlock")]),
    synonym("can't attack, block, or crew Vehicles", [rule("cantAttack"), rule("cantBlock"), cant("crew")]),
    synonym("can't attack, block, or transform", [rule("cantAttack"), rule("cantBlock"), cant("transform")]),
    synonym("can't attack {0.event.other:attacked} or block {1.event.other:blocked}", [cant("attack"), cant("block")]),
    synonym("can't block or be blocked by {filter:permanent}", undefined, { read: bothWays }),
    synonym(`can't attack or block unless ${ITS_CONTROLLER} {tollAmount}`, undefined, {
      read: (price: object) => [toll("attack"), toll("block")].map((change) => ({ ...change, ...price })),
    }),
  ],
  modifier: [
    phrase("can't attack alone", rule("cantAttackAlone")),
    phrase("can't block alone", rule("cantBlockAlone")),
    phrase("can't attack {event.other:attacked}", cant("attack")),
    phrase("can't block {event.other:blocked}", cant("block")),
    phrase("can't crew Vehicles", cant("crew")),
    phrase(
      `can't attack [{event.other:attacked}] unless ${ITS_CONTROLLER} {tollAmount} [{perCreature}]`,
      toll("attack"),
    ),
    phrase(`can't block [{event.other:blocked}] unless ${ITS_CONTROLLER} {tollAmount} [{perCreature}]`, toll("block")),
    phrase("can't be blocked except by {amount:cardinal} or more creatures", { kind: "fewestBlockers" }),
    phrase("block(s) {attacker:object} if able", { kind: "mustBlock" }),
    phrase("assign(s) no combat damage", rule("assignsNoDamage")),
    phrase(`may assign their/its combat damage ${AS_UNBLOCKED}`, rule("mayAssignAsUnblocked")),
    phrase("can attack as though they/it had haste", rule("attacksAsIfHasty")),
    phrase("can be blocked as though they/it didn't have ({subtype:landwalk}|landwalk)", { kind: "ignoreLandwalk" }),
    synonym("all creatures able to block it do so", rule("mustBeBlockedByAll")),
  ],
  player: [synonym("attacking player", "activePlayer")],
  attacked: [
    phrase("you", "you"),
    phrase("you or {of.1.filter:permanent}", { kind: "union", of: ["you", { kind: "all" }] }),
    phrase("{filter:permanent}", { kind: "all" }),
  ],
  blocked: [phrase("{filter:permanent}", { kind: "all" }), phrase("{object}")],
  tollAmount: [
    phrase("{amount:generic}"),
    phrase("{value:plainToll} for each {count:counted}", undefined, forEach("amount")),
  ],
  plainToll: [phrase("{amount:generic}")],
  perCreature: [
    synonym("for each of those creatures"),
    synonym("for each creature they control that's attacking (you|a planeswalker you control)"),
    synonym("for each (attacking|blocking) creature they control"),
  ],
  static: [
    synonym(
      "{modifications.0.filter:permanent} can't block it",
      { kind: "static", affects: "self", modifications: [{ kind: "cantBeBlockedBy" }] },
      { only: ({ modifications }: { modifications: unknown }) => says(modifications, "self") },
    ),
    synonym(`you may have ~ assign (its|his|her) combat damage ${AS_UNBLOCKED}`, {
      kind: "static",
      affects: "self",
      modifications: [rule("mayAssignAsUnblocked")],
    }),
    synonym("creatures with landwalk abilities can be blocked as though they didn't have those abilities", {
      kind: "static",
      affects: { kind: "all", filter: { types: ["creature"] } },
      modifications: [{ kind: "ignoreLandwalk" }],
    }),
    synonym("creatures with {landwalk} can be blocked as though they didn't have {landwalk}", undefined, {
      read: (subtype: string) => ({
        kind: "static",
        affects: { kind: "all", filter: { types: ["creature"] } },
        modifications: [{ kind: "ignoreLandwalk", subtype }],
      }),
    }),
  ],
  deed: [
    synonym(`block(s) {modifications.0.attacker:object} ${WHEN} if able`, {
      kind: "modify",
      modifications: [{ kind: "mustBlock" }],
    }),
    synonym(
      "(attack(s)<modifications.0.rule=mustAttack>|block(s)<modifications.0.rule=mustBlock>|must be blocked<modifications.0.rule=mustBeBlocked>) this combat if able",
      { kind: "modify", duration: "endOfCombat", modifications: [{ kind: "rule" }] },
    ),
    synonym(`attack(s) or block(s) ${WHEN} if able`, {
      kind: "modify",
      modifications: [rule("mustAttack"), rule("mustBlock")],
    }),
    synonym("must be blocked each combat this turn if able", { ...THIS_TURN, modifications: [rule("mustBeBlocked")] }),
    synonym("can't be blocked this turn except by {modifications.0.amount:cardinal} or more creatures", {
      ...THIS_TURN,
      modifications: [{ kind: "fewestBlockers" }],
    }),
  ],
};
