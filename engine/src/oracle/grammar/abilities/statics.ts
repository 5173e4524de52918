import type { Ability, Filter, Modification, Of } from "../../../card/index.ts";
import { pick, same } from "../../syntax/tree.ts";
import { steps, YOUR_TURN } from "../common.ts";
import { whereX } from "../effects/amounts.ts";
import { phrase, type Rules, synonym } from "../rules.ts";
import { keepingTypes, STILL, settled } from "./types.ts";

type Static = Of<Ability, "static">;
type Fields = Record<string, unknown>;

const DEFINING = { kind: "static", affects: "self", defining: true, modifications: [{ kind: "setStats" }] };

const bothStats = (amount: unknown) => ({
  ...DEFINING,
  modifications: [{ kind: "setStats", power: amount, toughness: amount }],
});

const onStack = (ability: Static) =>
  ability.affects === "self" &&
  ability.modifications?.some(
    (change) => change.kind === "costChange" || (change.kind === "rule" && change.rule === "cantBeCountered"),
  );

/** "Each land gets +2/+2 as long as it's a creature" speaks of a smaller class. */
function narrowed({ affects, modifications, fits }: Static & { fits: Filter }) {
  if (typeof affects === "string" || affects.kind !== "all" || affects.filter.allOf) return undefined;
  return { kind: "static", affects: { kind: "all", filter: { ...affects.filter, allOf: [fits] } }, modifications };
}

function twoSentences({
  affects,
  first,
  second,
}: Record<"first" | "second", Modification[]> & Pick<Static, "affects">) {
  const modifications = settled([...first, ...second]);
  return modifications && { kind: "static", affects, modifications };
}

/** What a characteristic-defining ability can say of colours and types. */
const addsOnly = ({ modifications }: Static) =>
  modifications?.every((change) =>
    change.kind === "types"
      ? !(change.types ?? change.supertypes ?? change.replace ?? change.chosen)
      : change.kind === "colors" && !(change.add ?? change.chosen),
  );

export const statics: Rules = {
  ability: [
    phrase(
      "~ is @one {modifications:newType+}",
      { kind: "static", affects: "self", defining: true },
      { only: addsOnly },
    ),
    phrase("a deck can have (any number of|up to {most:cardinal}) cards named {name:name}", { kind: "deckLimit" }),
    phrase("{conditionalStatic}", undefined, {
      read: (ability: Static) => (onStack(ability) ? { ...ability, zone: "stack" } : ability),
      write: ({ zone, ...ability }: Static) =>
        ability.kind === "static" && zone === (onStack(ability) ? "stack" : undefined) ? [ability] : [],
    }),
    phrase("~'s power and toughness are each equal to {quantity}", undefined, {
      read: bothStats,
      write: (ability: Static) =>
        [pick(ability, ["modifications", "0", "power"])].filter((amount) => same(bothStats(amount), ability)),
    }),
    phrase(
      "~'s power is equal to {modifications.0.power:quantity} [and its toughness is equal to {modifications.0.toughness:quantity}]",
      DEFINING as never,
    ),
    phrase("~'s toughness is equal to {modifications.0.toughness:quantity}", DEFINING as never),
    synonym(
      "~'s power is equal to {power:quantity} and its toughness is equal to that number plus {more:digits}",
      undefined,
      {
        read: ({ power, more }: Fields) => ({
          ...DEFINING,
          modifications: [{ kind: "setStats", power, toughness: { kind: "sum", of: [power, more] } }],
        }),
      },
    ),
  ],
  conditionalStatic: [
    phrase("during your turn, {static}", { condition: YOUR_TURN }),
    phrase("{static} [(as long as|if) {condition:conditions}]"),
    synonym("(as long as|if) {condition:conditions}, {static}"),
    phrase("{static} {condition:period}"),
    synonym("{condition:period}, {static}"),
    synonym("{condition.of.0:period}, as long as {condition.of.1:conditions}, {static}", {
      condition: { kind: "and" },
    }),
    synonym("{affects:subject!} {modifications:traits+} as long as it ('s|is) {fits:description}", undefined, {
      read: narrowed,
    }),
    phrase("{static} unless {condition.condition:conditions}", { condition: { kind: "not" } }),
    phrase("{value:static}, where X is {x:quantity}", undefined, whereX),
    synonym("as long as {value.condition:conditions}, {value:static}, where X is {x:quantity}", undefined, whereX),
  ],
  condition: [
    phrase("you have {to:cardinal} or more opponents", {
      kind: "compare",
      value: { kind: "size", of: "opponents" },
      is: "atLeast",
    }),
  ],
  period: [
    synonym("during your turn", YOUR_TURN),
    synonym("during turns other than yours", { kind: "not", condition: YOUR_TURN }),
    phrase("during combat", steps("beginCombat", "endCombat")),
  ],
  youAndOthers: [
    phrase("you (and {of.1:subjectMember}|, {of.1:subjectMember}, and {of.2:subjectMember})", {
      kind: "union",
      of: ["you"],
    }),
  ],
  static: [
    phrase("{affects:subject!} {modifications:traits+}", { kind: "static" }),
    phrase("{affects:player!} {modifications:playerChanges+}", { kind: "static" }),
    synonym(
      `{affects:subject!} {modifications:traits+}. ${STILL}`,
      { kind: "static" },
      {
        read: (ability: Static) => ({ ...ability, modifications: keepingTypes(ability.modifications) }),
      },
    ),
    synonym("{affects:object} @one {first:traitList+} (.|, and) {second:traitList+}", undefined, {
      read: twoSentences,
    }),
    phrase("{affects:youAndOthers} have {modifications.0.abilities:keywordList}", {
      kind: "static",
      modifications: [{ kind: "gain" }],
    }),
    phrase(
      "enchanted creature has {modifications.0.abilities:keywordList}. this effect doesn't remove (~<modifications.0.keepsSource>|Auras and Equipment you control that are already attached to it<modifications.0.keepsYours>)",
      {
        kind: "static",
        affects: "attached",
        modifications: [{ kind: "gain" }],
      },
    ),
    phrase("you control {affects:object}", { kind: "static", modifications: [{ kind: "control" }] }),
    synonym("all creatures able to block {affects:object} do so", {
      kind: "static",
      modifications: [{ kind: "rule", rule: "mustBeBlockedByAll" }],
    }),
    synonym("~ doesn't untap during your untap step", {
      kind: "static",
      affects: "self",
      modifications: [{ kind: "rule", rule: "doesntUntap" }],
    }),
  ],
};
