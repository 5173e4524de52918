import { COLORS, type Effect, type Of } from "../../../card/index.ts";
import { IT, SAME_SUBJECT } from "../../link/surface.ts";
import { kindOf, ownParts, pick, same, says } from "../../syntax/tree.ts";
import { ANY_TARGET } from "../nouns/objects.ts";
import { list, phrase, type Rules, synonym, vocabulary, wording } from "../rules.ts";

const firstTarget = (effects: unknown) =>
  Math.min(...ownParts(effects, (part) => kindOf(part) === "target").map((target) => Number(pick(target, ["id"]))));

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

const gainsOneOf = ({ what, options, duration }: { what: unknown; options: unknown[]; duration: unknown }) => ({
  kind: "oneOf",
  options: options.map((ability, index) => [
    {
      kind: "modify",
      what: index === 0 ? what : SAME_SUBJECT,
      modifications: [{ kind: "gain", abilities: [ability] }],
      duration,
    },
  ]),
});

const protectedFromOneOf = ({ filter, ...rest }: { filter: unknown; what: unknown; duration: unknown }) =>
  gainsOneOf({
    ...rest,
    options: [filter, ...COLORS.map((color) => ({ colors: [color] }))].map((from) => ({
      kind: "keyword",
      keyword: "protection",
      filter: from,
    })),
  });

/** A target is declared now, though the trigger that watches it comes later. */
function watch({ subject, event, effects }: { subject: unknown; event: object; effects: unknown }) {
  const delay = (watched: unknown) => ({
    kind: "delay",
    event: { subject: watched, ...event },
    effects,
    thisTurn: true,
  });
  if (kindOf(subject) === "target") return [{ kind: "choose", what: subject }, delay(IT)];
  return kindOf(subject) === "all" ? undefined : [delay(subject)];
}

/** "A and B. If C, B2 instead" varies only the one instruction that is like B2. */
function insteadOfPart({ usual, condition, effects }: { usual: Effect[]; condition: unknown; effects: Effect[] }) {
  const [variant, another] = effects;
  if (!variant || another || usual.length < 2) return undefined;
  const sameKind = usual.filter(({ kind }) => kind === variant.kind);
  const [replaced, rival] =
    sameKind.length > 1 ? sameKind.filter((one) => same(pick(one, ["to"]), pick(variant, ["to"]))) : sameKind;
  // The condition is then tested sooner than it is written.
  if (!replaced || rival || (replaced !== usual.at(-1) && says(condition, "reference"))) return undefined;
  return usual.map((one) => (one === replaced ? { ...INSTEAD[0], otherwise: [one], condition, effects } : one));
}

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

/** Choices, conditions and delays. */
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
    synonym(
      "{what:object} gains protection from (artifacts<filter.types.0=artifact>|colorless<filter.colorCount=colorless>) or from the color of your choice {duration:duration}",
      undefined,
      { read: protectedFromOneOf },
    ),
    phrase("either {options:alternatives}", { kind: "oneOf" }),
    synonym("{what:subject!} gain(s) [your choice of] {options:keywordOptions} {duration:duration}", undefined, {
      read: gainsOneOf,
    }),
    phrase("{effects.0:plainInstruction} at {delayedMoment}", { kind: "delay" }),
  ],
  order: [phrase("{action}"), phrase("{command}")],
  causing: [
    wording("have {who:anyPlayer} {action}"),
    wording("have {what:subject!} @many {deed}", undefined, { printIf: (effect) => !says(effect, "control") }),
    wording("have ({source:object}|~) deal {damage}", { kind: "damage" }),
  ],
  options: [phrase("{0:order}"), wording("{0:causing}"), phrase("{clauses}")],
  alternatives: [list("clause", ", or", { between: ", or", min: 2 })],
  keywordOptions: [list("keyword", "or", { min: 2 })],
  theirOptions: [
    phrase("{actionSeries}"),
    phrase("have ~ deal {0:damage}", [{ kind: "damage" }]),
    phrase("have you {0:action}", [{ who: "you" }]),
    phrase("{0.options.0.0:action} or {0.options.1.0:action}", [{ kind: "oneOf" }]),
  ],
  delayedMoment: [
    phrase("the beginning of the next {event.step:stepName}", { event: { on: "step" } }),
    phrase("the beginning of your next {event.step:stepName}", { event: { on: "step", player: "you" } }),
    phrase("the beginning of the next turn's upkeep", { event: { on: "step", step: "upkeep" }, notThisTurn: true }),
    phrase("the beginning of {event.player:whose} next {event.step:stepName}", { event: { on: "step" } }),
    phrase("[the] end of combat", { event: { on: "step", step: "endCombat" } }),
  ],
  body: [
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
    phrase("at {0:delayedBody}"),
    phrase("whenever {0.event:event} this turn, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
    phrase("until your next turn, whenever {0.event:event}, {0.effects:body}", [
      { kind: "delay", untilYourNextTurn: true },
    ]),
    synonym(
      "{0.effects.0.who:player} may {0.effects.0.effects.0:action} at {0:delayedMoment}",
      [{ kind: "delay", effects: [{ kind: "may" }] }],
      {
        only: (effects) => says(effects, "draw") && !says(effects, "target"),
      },
    ),
    synonym("until end of turn, whenever {0.event:event}, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
    synonym("whenever {subject:object} @one {event:happening+} this turn, {effects:body}", undefined, { read: watch }),
    synonym("when {subject:object} {event:departure} this turn, {effects:body}", undefined, { read: watch }),
    wording("whenever {0.event:watched} this turn, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
    // Inside an "if", so that what follows from the choice stays within the condition.
    phrase("{0:instruction}. {1:followUp}"),
  ],
  watched: [wording("{subject:object} @one {happening}")],
  departure: [
    synonym("(dies|is put into a graveyard)", { on: "move", from: "battlefield", to: "graveyard" }),
    synonym("leaves the battlefield", { on: "move", from: "battlefield" }),
  ],
  delayedBody: [phrase("{delayedMoment}, {effects:body}", { kind: "delay" })],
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
    phrase("[then] if {0.condition:conditions}, {0.effects:body}. otherwise, {0.otherwise:body}", [{ kind: "if" }], {
      printIf: ([effect]: [If]) => firstTarget(effect.effects) <= firstTarget(effect.otherwise),
    }),
    synonym(
      "{0.otherwise:body}. if {0.condition:conditions}, (instead {0.effects:body}|{0.effects:body} instead)",
      INSTEAD,
    ),
    synonym("{0.otherwise:body}. {0.effects:body} instead if {0.condition:conditions}", INSTEAD),
    synonym(
      "{usual:clauses}. (if {condition:conditions}, (instead {effects:clause}|{effects:clause} instead)|{effects:clause} instead if {condition:conditions})",
      undefined,
      { read: insteadOfPart },
    ),
    synonym("{0.effects:clause} if {0.condition:conditions}. otherwise, {0.otherwise:body}", [{ kind: "if" }]),
    wording(
      "{0.otherwise:body}. if {0.condition:conditions}, {0.effects:body} instead",
      [{ kind: "if" }],
      declaresTarget("otherwise"),
    ),
  ],
};
