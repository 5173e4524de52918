import type { Effect, Of } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { ANY_TARGET } from "../nouns/objects.ts";
import { phrase, type Rules, synonym, wording } from "../rules.ts";

type If = Of<Effect, "if">;
const declaresTarget = (part: "effects" | "otherwise") => ({
  printIf: ([effect]: [If]) => says(effect[part], "target"),
});

/** After a trigger, a leading "if" would be read as an intervening one. */
const conditionLast = {
  printIf: ([effect]: [If]) =>
    effect.effects?.length === 1 &&
    !says(effect.effects, "delay") &&
    !says(effect.condition, "target") &&
    !says(effect.condition, "result"),
};

/** Linking checks that the two branches are alike, and fills in what the second leaves unsaid. */
const INSTEAD = [{ kind: "if", instead: true } as unknown as If];

const isPayment = (effect: Of<Effect, "pay">) =>
  effect.cost.mana ?? (effect.cost.actions?.[0]?.kind === "payLife" || says(effect, "energy"));

/** Choices, conditions and delays. */
export const flow: Rules = {
  action: [
    phrase("{cost:payment+}", { kind: "pay" }, { only: isPayment }),
    phrase("choose(s) {what:things}", { kind: "choose" }),
    phrase("choose any target {what.id:position}, then choose another target for each {what.count.of.1:counted}", {
      kind: "choose",
      what: { ...ANY_TARGET, count: { kind: "sum", of: [1] } },
    }),
  ],
  command: [
    phrase("choose a (color<value=color>|creature type<value=creatureType>)", { kind: "chooseValue" }),
    phrase("flip a coin", { kind: "flipCoin" }),
  ],
  instruction: [
    phrase("you may {effects:options}", { kind: "may" }),
    phrase(
      "{who:player!} may {effects:theirOptions}",
      { kind: "may" },
      { only: (effect: Of<Effect, "may">) => effect.who !== "you" },
    ),
    phrase("{options.0.0:order} or {options.1.0:order}", { kind: "oneOf" }),
    phrase("{effects.0:plainInstruction} at {delayedMoment}", { kind: "delay" }),
  ],
  order: [phrase("{action}"), phrase("{command}")],
  options: [phrase("{0:order}"), phrase("{clauses}")],
  theirOptions: [phrase("{actionSeries}")],
  delayedMoment: [
    phrase("the beginning of the next {event.step:stepName}", { event: { on: "step" } }),
    phrase("the beginning of your next {event.step:stepName}", { event: { on: "step", player: "you" } }),
    phrase("the beginning of the next turn's upkeep", { event: { on: "step", step: "upkeep" }, notThisTurn: true }),
    phrase("end of combat", { event: { on: "step", step: "endCombat" } }),
  ],
  body: [
    phrase("{0:followUp}"),
    phrase("{0.effects:clause} if {0.condition:conditions}", [{ kind: "if" }], conditionLast),
    phrase("if {0.condition:conditions}, {0.effects:body}", [{ kind: "if" }]),
    phrase("{0:unless}"),
    phrase("{0:instruction}, then {1:unless}"),
    synonym("{0.effects:clause} unless {0.condition.condition:condition}", [
      { kind: "if", condition: { kind: "not" } },
    ]),
    phrase("at {0:delayedBody}"),
    phrase("whenever {0.event:event} this turn, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
    // Inside an "if", so that what follows from the choice stays within the condition.
    phrase("{0:instruction}. {1:followUp}"),
  ],
  unless: [
    phrase("{effects:clause} unless {who:player!} {cost:payment+}", { kind: "unless" }),
    wording("{effects:clause} unless you {cost:payment}", { kind: "unless" }),
  ],
  delayedBody: [phrase("{delayedMoment}, {effects:body}", { kind: "delay" })],
  followUp: [
    phrase("if {condition:did}, {effects:body} [. (otherwise|if {didNot}), {otherwise:body}]", { kind: "if" }),
    phrase("if {condition.condition:didNotDo}, {effects:body}", { kind: "if", condition: { kind: "not" } }),
    phrase("when you do, {effects:sentences}", { kind: "reflexive" }),
  ],
  did: [
    phrase("(you do|they do|the player does|that player does|you win the flip)", { kind: "did" }),
    wording("that player does<by=other>|you win the flip<by=flip>", { kind: "did" }),
  ],
  didNot: [synonym("you don't|they don't|the player doesn't|that player doesn't|you can't|you lose the flip")],
  didNotDo: [
    synonym("{didNot}", { kind: "did" }),
    wording("that player doesn't<by=other>|you lose the flip<by=flip>|you don't", { kind: "did" }),
  ],
  sentence: [
    phrase("[then] if {0.condition:conditions}, {0.effects:body}. otherwise, {0.otherwise:body}", [{ kind: "if" }], {
      printIf: ([effect]: [If]) => !says(effect.otherwise, "target") || says(effect.effects, "target"),
    }),
    synonym(
      "{0.otherwise:body}. if {0.condition:conditions}, (instead {0.effects:body}|{0.effects:body} instead)",
      INSTEAD,
    ),
    synonym("{0.otherwise:body}. {0.effects:clauses} instead if {0.condition:conditions}", INSTEAD),
    wording(
      "{0.otherwise:body}. if {0.condition:conditions}, {0.effects:body} instead",
      [{ kind: "if" }],
      declaresTarget("otherwise"),
    ),
  ],
};
