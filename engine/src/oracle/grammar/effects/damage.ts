import { SAME_SUBJECT } from "../../link/surface.ts";
import { says } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym, wording } from "../rules.ts";

const fromOneSource = ({ source, parts }: { source: unknown; parts: object[] }) =>
  parts.map((part, index) => ({ source: index === 0 ? source : SAME_SUBJECT, ...part, kind: "damage" }));

export const damage: Rules = {
  plainInstruction: [
    phrase("{source:subject!} deal(s) {damage} [. {excess}]", { kind: "damage" }),
    wording("~ deals {damage} [. {excess}]", { kind: "damage" }),
    synonym("have {source:subject!} deal {damage}", { kind: "damage" }),
  ],
  compound: [synonym("{source:subject!} deal(s) {parts:damageList}", undefined, { read: fromOneSource })],
  excess: [phrase("(if {excessIf:conditions},|<excess>) excess damage is dealt to that creature's controller instead")],
  damageList: [list("damage", "and", { min: 2 })],
  damage: [
    phrase("{amount:numeral} damage to {to:recipients}"),
    phrase("damage equal to {amount:quantity} to {to:recipients}", undefined, {
      printIf: (damage) => !says(damage, "each"),
    }),
    phrase("damage to {to:recipients} equal to {amount:quantity}"),
    phrase("{amount:numeral} damage divided as you choose among {to:recipient}", { divided: true }),
    // Only before "instead", which supplies the recipient.
    synonym("{amount:numeral} damage"),
  ],
};
