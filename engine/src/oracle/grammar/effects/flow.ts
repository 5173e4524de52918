import type { Effect, Of } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym, table, wording } from "../rules.ts";

const DID = { kind: "if", condition: { kind: "did" } } as const;
const DID_NOT = { kind: "if", condition: { kind: "not", condition: { kind: "did" } } } as const;

type If = Of<Effect, "if">;
const declaresTarget = (part: "effects" | "otherwise") => ({
  printIf: ([effect]: [If]) => says(effect[part], "target"),
});

/** After a trigger, a leading "if" would be read as an intervening one. */
const conditionLast = {
  printIf: ([effect]: [If]) =>
    effect.effects?.length === 1 && !says(effect.condition, "target") && !says(effect.condition, "result"),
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
    phrase("{0.effects:clause} unless {0.who:player!} {0.cost:payment+}", [{ kind: "unless" }]),
    wording("{0.effects:clause} unless you {0.cost:payment}", [{ kind: "unless" }]),
    synonym("{0.effects:clause} unless {0.condition.condition:condition}", [
      { kind: "if", condition: { kind: "not" } },
    ]),
    phrase("at {0:delayedBody}"),
    phrase("whenever {0.event:event} this turn, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
    // Inside an "if", so that what follows from the choice stays within the condition.
    phrase("{0:instruction}. {1:followUp}"),
  ],
  delayedBody: [phrase("{delayedMoment}, {effects:body}", { kind: "delay" })],
  followUp: [
    phrase(
      "if (you do|they do|the player does|that player does|you win the flip), {effects:body} [. (otherwise|if you don't|if you lose the flip), {otherwise:body}]",
      DID,
    ),
    phrase(
      "if (you don't|they don't|the player doesn't|that player doesn't|you can't|you lose the flip), {effects:body}",
      DID_NOT,
    ),
    phrase("when you do, {effects:sentences}", { kind: "reflexive" }),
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

  /** All the instructions of an ability. */
  effects: [phrase("{sentences}"), phrase("choose {0:modes}")],
  modes: [
    phrase(
      "{modeCount} — • {modes:modeList}",
      { kind: "modal" },
      {
        read: (modal: Of<Effect, "modal">) => ({ ...modal, max: modal.max ?? modal.modes.length }),
      },
    ),
  ],
  modeCount: [
    ...table({
      one: { min: 1, max: 1 },
      two: { min: 2, max: 2 },
      three: { min: 3, max: 3 },
      "one or both": { min: 1, max: 2 },
      "up to one": { min: 0, max: 1 },
    }),
    synonym("one or more", { min: 1 }),
    phrase("from {min:cardinal} to {max:cardinal}"),
  ],
  modeList: [list("mode", ". •", { between: ". •", min: 2 })],
  mode: [phrase("{effects:sentences}")],
};
