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
    phrase("tap {what:things}", { kind: "tap" }),
    phrase("untap {what:things}", { kind: "untap" }),
    synonym("tap or untap {what:things}", undefined, both("tap", "untap")),
    phrase("turn {what:things} face up", { kind: "turnFaceUp" }),
    phrase("attach {what:things} to {to:things}", { kind: "attach" }),
    phrase("put {counters} on {on:counterBearer}", { kind: "putCounters" }),
    synonym("put a number of {counter:counterKind} counters on {on:things} equal to {amount:quantity}", {
      kind: "putCounters",
    }),
    phrase("distribute {counters} among {on:objects}", { kind: "putCounters", divided: true }),
    phrase("remove (all|[up to<upTo>] {howMany!}) [{counter:counterKind}] counters/counter from {from:counterBearer}", {
      kind: "removeCounters",
    }),
    synonym("~ doesn't untap during your next untap step", { kind: "skipUntap", what: "self" }),
  ],
  counterBearer: [phrase("{object}"), phrase("each of {objects}"), phrase("{things}")],
  action: [phrase("sacrifice(s) {what:things}", { kind: "sacrifice" })],
  deed: [
    phrase("fight(s) {against:object}", { kind: "fight" }),
    phrase("fight each other", { kind: "fight" }),
    phrase("phase(s) out", { kind: "phaseOut" }),
    phrase("don't/doesn't untap during (their/its|their) (controller|controllers)'s next untap (step|steps)", {
      kind: "skipUntap",
    }),
    synonym("don't/doesn't untap during that player's next untap step", { kind: "skipUntap" }),
  ],
  sentence: [
    synonym("{body}. (a creature|creatures|artifacts|a permanent) destroyed this way can't be regenerated", undefined, {
      read: forbidRegeneration,
    }),
  ],
};
