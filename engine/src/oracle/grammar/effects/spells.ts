import type { Of, Selector } from "../../../card/index.ts";
import { isTree, ownParts } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

type Target = Of<Selector, "target">;

const COUNTERED = "if (that|the) spell is countered this way,";
const NOT_GRAVEYARD = "instead of (putting it into its owner's|into that player's) graveyard";

export const spells: Rules = {
  command: [
    phrase("counter {what:things}", { kind: "counter" }),
    phrase(`counter {what:things}. ${COUNTERED} {counteredTo} ${NOT_GRAVEYARD}`, { kind: "counter" }),
    phrase(
      `counter {what:things}. ${COUNTERED} exile it with {suspendFor:cardinal} time counters on it ${NOT_GRAVEYARD}. if it doesn't have suspend, it gains suspend`,
      { kind: "counter", to: "exile" },
    ),
  ],
  counteredTo: [
    phrase("exile it<to=exile>|put it into its owner's hand<to=hand>|put it on top of its owner's library<to=library>"),
  ],
  action: [
    phrase("copy/copies {what:object} [twice<amount=2>|for each {amount:counted}] [{newTargets}]", {
      kind: "copySpell",
    }),
    phrase("change(s) the target of {what:object}", { kind: "chooseNewTargets", must: true }),
    phrase("change(s) a target of {what:object} to {to:object}", { kind: "redirectTarget" }),
    synonym(
      "change(s) the target of {what:object} to {to:object}",
      { kind: "redirectTarget" },
      {
        only: (effect) =>
          ownParts(effect, (part) => isTree(part) && Boolean(part.singleTarget ?? part.targetsOnly)).length > 0,
      },
    ),
    phrase("choose(s) new targets for {what:object}", { kind: "chooseNewTargets" }),
  ],
  newTargets: [
    phrase("(and|. you) may choose (new targets|a new target) for (the|that) (copy|copies)", { newTargets: true }),
  ],
  instruction: [
    phrase("if {what:object} doesn't have suspend, it gains suspend", { kind: "gainSuspend" }),
    phrase("the next {nextSpell}", {
      kind: "modify",
      what: { kind: "all", filter: { zone: "stack", controller: "you" } },
      duration: "nextSpell",
    }),
  ],
  nextSpell: [phrase("@one {what.filter:spell+} you cast this turn {modifications:nextSpellChanges}")],
  nextSpellChanges: [
    phrase("costs {0:spellCostChange}", [{ kind: "costChange" }]),
    phrase("can't be countered", [{ kind: "rule", rule: "cantBeCountered" }]),
    phrase("can be cast as though it had flash", [{ kind: "asThoughFlash" }]),
    phrase("has {0.abilities:keywordList}", [{ kind: "gain" }]),
  ],
  body: [
    synonym(`{0:unless}. ${COUNTERED} {0.effects.0:counteredTo} ${NOT_GRAVEYARD}`, [
      { effects: [{ kind: "counter" }] },
    ]),
    phrase("when you (next cast a|cast your next) @one {0.event.subject.filter:spell+} this turn, {0.effects:body}", [
      {
        kind: "delay",
        thisTurn: true,
        nextOnly: true,
        event: { on: "cast", player: "you", subject: { kind: "all", filter: { zone: "stack" } } },
      },
    ]),
  ],
  oneTarget: [
    phrase(
      "target {id:position} @one {filter:spell+} (or|,) {orFilter:noun}",
      { filter: { zone: "stack" } },
      { only: (target: Target) => target.orFilter?.zone !== "stack" || target.orFilter.ability },
    ),
    synonym("target {id:position} spell or ability with a single target", {
      filter: { zone: "stack", singleTarget: true },
      orFilter: { zone: "stack", ability: "any", singleTarget: true },
    }),
    synonym("target {id:position} spell (or ability|, activated ability, or triggered ability)", {
      filter: { zone: "stack" },
      orFilter: { zone: "stack", ability: "any" },
    }),
    phrase(
      "target {id:position} {filter:noun} or @one {orFilter:spell+}",
      { orFilter: { zone: "stack" } },
      { only: (target: Target) => !target.filter?.zone || target.filter.ability },
    ),
  ],
  qualifier: [phrase("with a single target", { singleTarget: true })],
  objects: [
    phrase("{targetCount} target {id:position} {filter:card} from a single graveyard", {
      kind: "target",
      filter: { zone: "graveyard" },
      holders: "same",
    }),
    phrase(
      "{targetCount} target {id:position} {filter:permanent} controlled by (the same player<holders=same>|different players<holders=different>)",
      { kind: "target" },
    ),
    synonym("{targetCount} target {id:position} {filter:permanent} controlled by the same opponent", {
      kind: "target",
      filter: { controller: "opponents" },
      holders: "same",
    }),
    phrase(
      "{targetCount} [other<filter.other>] target {id:position} {filter:permanent} from the battlefield and-or {orFilter:card} from graveyards",
      {
        kind: "target",
        orFilter: { zone: "graveyard" },
      },
    ),
  ],
};
