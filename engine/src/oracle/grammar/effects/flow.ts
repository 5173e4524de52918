import type { Effect, Of } from "../../../card/index.ts";

import { says } from "../../syntax/tree.ts";
import { ANY_TARGET } from "../nouns/objects.ts";
import { list, phrase, type Rules, synonym, vocabulary, wording } from "../rules.ts";

type If = Of<Effect, "if">;

/** After a trigger, a leading "if" would be read as an intervening one. */
const conditionLast = {
  printIf: ([effect]: [If]) =>
    effect.effects?.length === 1 &&
    !says(effect.effects, "delay") &&
    !says(effect.effects, "mayPlay") &&
    !says(effect.condition, "target") &&
    !says(effect.condition, "result"),
};

const oncePerTurn = {
  read: ([first, ...rest]: Effect[]) =>
    first?.kind === "may" && !says(rest, "may") ? [{ ...first, oncePerTurn: true }, ...rest] : undefined,
  write([first, ...rest]: Effect[]) {
    if (first?.kind !== "may") return [];
    const { oncePerTurn, ...may } = first;
    return oncePerTurn ? [[may, ...rest]] : [];
  },
};

const PUT_THIS_WAY = "when a creature is put onto the battlefield this way,";
const WRITTEN_LAST = { kind: "reflexive", writtenLast: true };

const triggeredByFirst = {
  only: ([first, , last]: Effect[]) =>
    first?.kind === "may" && says(first, "battlefield") && says(first, "creature") && says(last, "rest"),
};

/** Choices and conditions. */
export const flow: Rules = {
  action: [
    phrase("{cost:paymentAction+}", { kind: "pay" }),
    phrase("choose(s) {what:things}", { kind: "choose" }),
    phrase("choose any target {what.id:position}, then choose another target for each {what.count.of.1:counted}", {
      kind: "choose",
      what: { ...ANY_TARGET, count: { kind: "sum", of: [1] } },
    }),
  ],
  instruction: [
    phrase("you may {effects:options}", { kind: "may" }),
    phrase(
      "{who:player!} may {effects:theirOptions}",
      { kind: "may" },
      { only: (effect: Of<Effect, "may">) => effect.who !== "you" },
    ),
    phrase("any {who:playerSort} may {effects:theirOptions}", { kind: "may", anyOne: true }),
    phrase("{options.0.0:order} or {options.1.0:order}", { kind: "oneOf" }),
    phrase("{who:player!} {options.0.0:action+} or {options.1.0:action+}", { kind: "oneOf" }),
    phrase("either {options:alternatives}", { kind: "oneOf" }),
  ],
  order: [phrase("{action}"), phrase("{command}")],
  causing: [
    wording("have {who:anyPlayer} {action}"),
    wording("have {what:subject!} @many {deed}", undefined, { printIf: (effect) => !says(effect, "control") }),
    wording("have ({source:object}|~) deal {damage}", { kind: "damage" }),
  ],
  options: [phrase("{0:order}"), wording("{0:causing}"), phrase("{clauses}")],
  alternatives: [list("clause", ", or", { between: ", or", min: 2 })],

  theirOptions: [
    phrase("{actionSeries}"),
    phrase("have ~ deal {0:damage}", [{ kind: "damage" }]),
    phrase("have you {0:action}", [{ who: "you" }]),
    phrase("{0.options.0.0:action} or {0.options.1.0:action}", [{ kind: "oneOf" }]),
  ],
  body: [
    // Nobody has to make mana, so a payment that is ordered can still be left undone (CR 118.3c).
    synonym("pay {0.cost.mana:mana}. if you don't, {0.effects:body}", [{ kind: "unless" }]),
    phrase("{0:followUp}"),
    phrase("{0.effects:clause} if {0.condition:conditions}", [{ kind: "if" }], conditionLast),
    phrase("if {0.condition:conditions}, {0.effects:body}", [{ kind: "if" }]),
    phrase("{0:unless}"),
    phrase(
      "{0:instruction}, then {1.effects:clause} if {1.condition:conditions}",
      [undefined, { kind: "if" }] as never,
      {
        only: ([first]: Effect[]) => says(first, "top"),
      },
    ),
    phrase("{0:instruction}, then {1:unless}"),
    synonym("{0.effects:clause} unless {0.condition.condition:condition}", [
      { kind: "if", condition: { kind: "not" } },
    ]),
    // Inside an "if", so that what follows from the choice stays within the condition.
    phrase("{0:instruction}. {1:followUp}"),
  ],
  followUp: [
    phrase("if {condition:did}, {effects:body} [. (otherwise|if {didNot}), {otherwise:body}]", { kind: "if" }),
    phrase("if {condition.condition:didNotDo}, {effects:body}", { kind: "if", condition: { kind: "not" } }),
    synonym("if {didNot}, {otherwise:body}. (otherwise|if {condition:did}), {effects:body}", {
      kind: "if",
      condition: { kind: "did" },
    }),
    phrase(
      "when (you do|you (discard|exile) (a card|one or more cards) this way|you win the flip), {effects:sentences}",
      { kind: "reflexive" },
    ),
    phrase(
      "when you {condition.what.of:triggeringVerb} (a @one|one or more) {condition.filter:doneTo+} this way, {effects:sentences}",
      {
        kind: "reflexive",
        condition: { kind: "is", what: { kind: "result" } },
      },
    ),
    synonym("when (it|he|she) connives this way, {effects:sentences}", { kind: "reflexive" }),
    synonym("when you do, if {effects.0.condition:conditions}, {effects.0.effects:sentences}", {
      kind: "reflexive",
      effects: [{ kind: "if" }],
    }),
  ],
  triggeringVerb: [vocabulary(["discard", "exile", "mill", "reveal", "sacrifice"])],
  doneTo: [phrase("{card}"), synonym("{permanent}")],
  did: [
    phrase(
      "(you do|you pay|they do|the player does|that player does|a player does|you win [the flip]|it comes up heads)",
      {
        kind: "did",
      },
    ),
    wording("that player does<by=other>|you win the flip<by=flip>", { kind: "did" }),
  ],
  didNot: [
    synonym(
      "you don't|they don't|the player doesn't|that player doesn't|you can't|they can't|the player can't|that player can't|no one does|you lose the flip|it comes up tails",
    ),
  ],
  didNotDo: [
    synonym("{didNot}", { kind: "did" }),
    wording("that player doesn't<by=other>|you lose the flip<by=flip>|you don't", { kind: "did" }),
  ],
  effects: [phrase("{sentences}. do this only once each turn", undefined, oncePerTurn)],
  sentence: [
    synonym(
      `{0:instruction}. {2:instruction}. ${PUT_THIS_WAY} {1.effects:body}`,
      [undefined, WRITTEN_LAST] as never,
      triggeredByFirst,
    ),
    wording(`{1:instruction}. ${PUT_THIS_WAY} {0.effects:body}`, [WRITTEN_LAST] as never),
  ],
};
