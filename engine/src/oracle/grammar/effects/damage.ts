import { SAME_SUBJECT } from "../../link/surface.ts";
import { says, type Tree } from "../../syntax/tree.ts";
import { ANY_TARGET } from "../nouns/objects.ts";
import { list, phrase, type Rules, synonym, wording } from "../rules.ts";

const atOnce = {
  read: ({ source, parts }: { source: unknown; parts: object[] }) =>
    parts.map((part, index) => ({
      source: index === 0 ? source : SAME_SUBJECT,
      ...part,
      kind: "damage",
      ...(index < parts.length - 1 && { withNext: true }),
    })),
  write: (effects: Tree[]) =>
    effects.length > 1 &&
    effects.every(({ kind, withNext }, index) => kind === "damage" && !withNext === (index === effects.length - 1))
      ? [
          {
            source: effects[0]?.source ?? "self",
            parts: effects.map(({ kind: _, source: __, withNext: ___, ...part }) => part),
          },
        ]
      : [],
};

const EXCESS = { kind: "resultAmount", of: "excess" } as const;

export const damage: Rules = {
  plainInstruction: [
    phrase("{source:subject!} deal(s) {damage} [. {damageRider}]", { kind: "damage" }),
    wording("~ deals {damage} [. {damageRider}]", { kind: "damage" }),
    synonym("{source:subject!} also deal(s) {damage}", { kind: "damage" }),
    synonym("have {source:subject!} deal {damage}", { kind: "damage" }),
  ],
  compound: [phrase("{source:subject!} deal(s) {parts:damageList}", undefined, atOnce)],
  damageRider: [
    phrase("(the|that|this) damage can't be prevented", { unpreventable: true }),
    phrase("(if {excessIf:conditions},|<excess>) excess damage is dealt to that creature's controller instead"),
  ],
  simpleQuantity: [
    phrase("the [amount of] excess damage dealt [to that (creature|permanent)] this way|that excess damage", EXCESS),
  ],
  condition: [
    synonym("excess damage (was|is) dealt [to (that (creature|permanent)|a permanent)] this way", {
      kind: "compare",
      value: EXCESS,
      is: "atLeast",
      to: 1,
    }),
  ],
  participle: [phrase("dealt damage", "damaged")],
  doomedObject: [
    phrase("a @one {filter:permanent+} dealt damage this way", {
      kind: "all",
      filter: { among: { kind: "result", of: "damaged" } },
    }),
    synonym("a @one {filter:permanent+} dealt damage by ~", {
      kind: "all",
      filter: { where: { kind: "happened", event: { on: "damage", subject: "self", other: "candidate" } } },
    }),
  ],
  recipient: [phrase("[each of] {targetCount} other targets {id:position}", { ...ANY_TARGET, distinct: true })],
  damageList: [list("damage", "and", { min: 2 })],
  damage: [
    phrase("{amount:numeral} damage to {to:recipients}"),
    phrase("damage equal to {amount:quantity} to {to:recipients}", undefined, {
      printIf: (damage) => !says(damage, "each"),
    }),
    phrase("damage to {to:recipients} equal to {amount:quantity}"),
    phrase("{amount:numeral} damage divided as you choose among {to:recipient}", { divided: true }),
    synonym("damage equal to {amount:quantity} divided as you choose among {to:recipient}", { divided: true }),
    // Only before "instead", which supplies the recipient.
    synonym("{amount:numeral} damage"),
  ],
};
