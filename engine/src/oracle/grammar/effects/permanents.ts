import { SAME_SUBJECT } from "../../link/surface.ts";
import { kindOf, rewrite, says } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const both = (first: string, second: string) => ({
  read: ({ what }: { what: unknown }) => ({
    kind: "oneOf",
    options: [[{ kind: first, what }], [{ kind: second, what: SAME_SUBJECT }]],
  }),
});

const forbidRegeneration = (effects: unknown) =>
  says(effects, "destroy")
    ? rewrite(effects, (part) =>
        kindOf(part) === "destroy" ? { ...(part as object), noRegeneration: true } : undefined,
      )
    : undefined;

export const permanents: Rules = {
  command: [
    phrase("destroy {what:things} [. (it|they|that creature) can't be regenerated<noRegeneration>]", {
      kind: "destroy",
    }),
    phrase("regenerate {what:things}", { kind: "regenerate" }),
    synonym("tap or untap {what:things}", undefined, both("tap", "untap")),
    phrase(
      "turn {what:things} face up",
      { kind: "turnFaceUp" },
      { only: (effect) => !says(effect, "exile") && !says(effect, "linked") },
    ),
    phrase("attach {what:things} to {to:things}", { kind: "attach" }),
    phrase("remove {what:things} from combat", { kind: "removeFromCombat" }),

    phrase("turn {what:things} face down", { kind: "turnFaceDown" }),
    phrase(
      "exchange control of {what:things}",
      { kind: "exchangeControl" },
      { only: (effect) => !says(effect, "spell") && !says(effect, "stack") },
    ),
    synonym("destroy {what:things} and it can't be regenerated", { kind: "destroy", noRegeneration: true }),
    synonym("~ doesn't untap during your next untap step", { kind: "skipUntap", what: "self" }),
    phrase("unattach {what:object}", { kind: "unattach" }),
  ],
  action: [
    phrase("sacrifice(s) {what:things}", { kind: "sacrifice" }),
    phrase("tap(s) {what:things}", { kind: "tap" }),
    phrase("untap(s) {what:things}", { kind: "untap" }),
    phrase("sacrifice(s) a @one {what.filter:permanent+} [of their choice] for each {what.count:counted}", {
      kind: "sacrifice",
      what: { kind: "choose" },
    }),
    synonym(
      "sacrifice(s) a number of @many {what.filter:permanent+} [of their choice] equal to {what.count:quantity}",
      {
        kind: "sacrifice",
        what: { kind: "choose" },
      },
    ),
  ],
  deed: [
    phrase("fight(s) {against:object}", { kind: "fight" }),
    phrase("fight each other", { kind: "fight" }),
    phrase("phase(s) out", { kind: "phaseOut" }),
    phrase("don't/doesn't untap during (their/its|their) (controller|controllers)'s next untap (step|steps)", {
      kind: "skipUntap",
    }),
    synonym("don't/doesn't untap during (that player's|their) next untap step", { kind: "skipUntap" }),
    phrase("phase(s) out until ~ leaves the battlefield. tap that creature as it phases in this way", {
      kind: "phaseOut",
      untilSourceLeaves: true,
    }),
  ],
  sentence: [
    synonym(
      "{body}. ((a creature|creatures|artifacts|a permanent) destroyed this way|they) can't be regenerated",
      undefined,
      {
        read: forbidRegeneration,
      },
    ),
  ],
};
