import type { Condition } from "../../../card/index.ts";
import { all, both, not } from "../../../keywords/parts.ts";
import { phrase, type Rules, wording } from "../rules.ts";

/** Attackers are tapped before any attack is announced (CR 508.1f). */
const BEING_DECLARED: Condition = both(
  { kind: "is", what: "eventSubject", filter: { attacking: true } },
  { kind: "step", steps: ["declareAttackers"] },
  not({ kind: "happened", event: { on: "attack", since: "declareAttackers" } }),
);

/** Words for what the game notes only when some card asks: who convoked a spell, what was chosen, and so on. */
export const records: Rules = {
  object: [phrase("each creature that convoked (it|~)", "convokers"), phrase("the last chosen card", "chosenObject")],
  tally: [phrase("creatures/creature that convoked (it|~)", { kind: "size", of: "convokers" })],
  condition: [
    phrase("you lost life last turn", { kind: "compare", value: { kind: "lifeLostLastTurn" }, is: "atLeast", to: 1 }),
    phrase("this ability has been activated {soMany} times this turn", {
      kind: "compare",
      value: { kind: "activations" },
    }),
  ],
  pastEvent: [
    phrase("a {counter:counterKind} counter was put on a permanent under your control", {
      on: "putCounters",
      subject: all({ controller: "you" }),
    }),
  ],
  playerHappening: [phrase("activate(s) a loyalty ability [of {subject:eventObject}]", { on: "activate", level: 1 })],
  trigger: [
    phrase("whenever {0.subject:eventObject} becomes tapped, if it isn't being declared as a attacker", [
      { on: "tap", while: not(BEING_DECLARED) },
    ]),
  ],
  qualifier: [phrase("with a activated ability that isn't a mana ability", { hasNonManaAbility: true })],
  modifier: [
    phrase("have/has all activated and triggered abilities of {of:object}", { kind: "gainActivated", triggered: true }),
  ],
  static: [
    phrase("each {affects.filter:eachSpellCast} has replicate. the replicate cost is equal to its mana cost", {
      kind: "static",
      affects: all({ zone: "stack" }),
      modifications: [
        { kind: "gain", abilities: [{ kind: "keyword", keyword: "replicate", cost: { ownManaCost: true } }] },
      ],
    }),
  ],
  eachSpellCast: [wording("@one {spell} you cast", { controller: "you" })],
};
