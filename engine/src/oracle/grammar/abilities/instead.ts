import { phrase, type Rules, synonym } from "../rules.ts";

const SKIP = { change: { kind: "skip" } } as const;
const COUNTERS = { event: { on: "putCounters" } } as const;
const SAME_PLAYER = "(you|they|that player)";
const SAME_BEARER = "on (it|that (creature|permanent|permanent or player))";
const KIND = "[{event.counter:counterKind}] counters";
const THOSE = `(${KIND}|of those counters|of each of those kinds of counters)`;

const LATER_DRAW = {
  kind: "not",
  condition: {
    kind: "and",
    of: [
      { kind: "turnOf", who: "eventPlayer" },
      { kind: "step", steps: ["draw"] },
      { kind: "not", condition: { kind: "happened", event: { on: "draw", player: "eventPlayer", since: "draw" } } },
    ],
  },
} as const;

/** Replacements of draws, of changes in life, of counters and of entering. */
export const instead: Rules = {
  insteadOfIt: [
    phrase("[you may<optional>] {effects:clauses} instead", SKIP),
    synonym("instead [you may<optional>] {effects:clauses}", SKIP),
  ],
  shield: [
    phrase(
      "if {event.player:somePlayer!} would draw (one|{event.atLeast:cardinal}) or more cards, (you draw that many cards plus {change.add:cardinal} instead<change.kind=amount>|{insteadOfIt})",
      { event: { on: "drawCards" } },
    ),
    synonym(
      "if you would get one or more ({E}<event.counter=energy>|counters), you get {change:moreCounters} ({E}|of each of those kinds of counters) instead",
      { event: { on: "putCounters", subject: "you" } },
    ),
    phrase("if {drawComing} [while {condition:conditions}], {drawChange}"),
    phrase("if {drawComing} except the first one (you|they) draw in each of (your|their) draw steps, {drawChange}", {
      condition: LATER_DRAW,
    }),
    ...(["gain", "lose"] as const).map((verb) =>
      phrase(
        `if {event.player:somePlayer!} would ${verb} life [{condition:period}|while {condition:conditions}], (${SAME_PLAYER} (${verb}|${verb}s) {change:moreLife} instead|{insteadOfIt})`,
        { event: { on: `${verb}Life` } },
      ),
    ),
    phrase(
      `if one or more ${KIND} would be put on {event.subject:eventRecipient}, {change:moreCounters} ${THOSE} are put ${SAME_BEARER} instead`,
      COUNTERS,
    ),
    phrase(
      `if ({event.other:somePlayer!}|a effect<event.from=stack>) would put one or more ${KIND} on {event.subject:victim}, (put|it puts|they put) {change:moreCounters} ${THOSE} ${SAME_BEARER} instead`,
      COUNTERS,
    ),
    synonym(
      `if one or more ${KIND} would be put on {event.subject:eventObject}, that many ${KIND} minus one are put on it instead`,
      { ...COUNTERS, change: { kind: "amount", add: -1 } },
    ),
  ],
  drawComing: [phrase("{event.player:somePlayer!} would draw a card", { event: { on: "draw" } })],
  drawChange: [
    phrase("[you may<optional>] (skip|that player skips) that draw instead", SKIP),
    synonym("instead (skip|that player skips) that draw and {effects:clauses}", SKIP),
    phrase("{insteadOfIt}"),
  ],
  moreLife: [
    phrase("twice that much life<times=2>|that much life plus {add:digits}|no life<times=0>", { kind: "amount" }),
  ],
  moreCounters: [
    phrase("that many minus one", { kind: "amount", add: -1 }),
    phrase("twice that many<times=2>|that many plus {add:cardinal}", { kind: "amount" }),
  ],
  changedThisTurn: [phrase("{drawComing} this turn, {drawChange}")],
};
