import type { Ability, Effect } from "../../card/index.ts";
import { hasPart, isTree, kindOf, ownParts, pick, same, says, type Tree } from "../syntax/tree.ts";

/** Wordings that link, but to something that the card does not mean. */

export const picksFromGroup = (effect: unknown): boolean =>
  kindOf(effect) === "move" && pick(effect, ["what", "filter", "among"]) !== undefined;

const paysX = (effect: Effect) =>
  hasPart(effect, (part) => kindOf(part) === "pay" && String(pick(part, ["cost", "mana"])).includes("{X}"));

const setsAside = (effect: Effect | undefined): boolean =>
  effect?.kind === "may"
    ? setsAside(effect.effects.at(-1))
    : (effect?.kind === "reveal" || effect?.kind === "choose") && pick(effect.what, ["filter", "among"]) !== undefined;

const copiesItsToken = (part: unknown) => kindOf(part) === "copy" && says(part, "createToken");

/** What these hold runs later, or several times over, so that no one result is left behind. */
const losesResults = ({ kind }: Effect) => kind === "delay" || kind === "vote";

function usesLostResult(effect: Effect, earlier: readonly Effect[]): boolean {
  if (!earlier.some(losesResults)) return false;
  return ownParts(effect, (part) => kindOf(part) === "result" || kindOf(part) === "resultAmount").some((result) => {
    const makes = (one: Effect) =>
      hasPart(
        one,
        (part) => kindOf(part) === (result as Tree).of || pick(part, [(result as Tree).of as string]) === true,
      );
    const maker = [...earlier, effect].findLast(makes);
    return maker !== undefined && maker !== effect && losesResults(maker);
  });
}

/** If the optional instruction is declined, its result would be that of the earlier one of its kind. */
function usesStaleResult(effect: Effect, earlier: readonly Effect[]): boolean {
  const last = earlier.at(-1);
  if (last?.kind !== "may" || effect.kind === "if" || effect.kind === "reflexive") return false;
  return last.effects.some(
    ({ kind }) =>
      earlier.some((one) => one.kind === kind) && same(pick(effect, ["what"]), { kind: "result", of: kind }),
  );
}

const INSTRUCTIONS: ((written: Tree, linked: Effect, earlier: readonly Effect[]) => boolean)[] = [
  (_, linked, earlier) => usesLostResult(linked, earlier) || usesStaleResult(linked, earlier),
  // "Each player gains control of what they own" is a change for each of them.
  (_, linked) => linked.kind === "modify" && hasPart(linked, (part) => same(part, { kind: "control", to: "players" })),
  // It is said of an instruction to destroy, and comes too late as one of its own.
  (_, linked) => linked.kind === "modify" && !linked.duration && says(linked, "cantBeRegenerated"),
  // In "each of those lands is a creature for as long as it has a counter", each has a duration of its own.
  (written, linked) =>
    pick(written, ["what", "to"]) === "objects" &&
    says(written.duration, "reference") &&
    says(pick(linked, ["duration"]), "self"),
  // "Each player loses 4 life unless they pay": one player's payment would spare them all.
  (written, linked) => linked.kind === "unless" && linked.who === "players" && kindOf(written.who) === "reference",
  // "You may put a land onto the battlefield and an Elf into your hand" lets you do either alone.
  (_, linked) => linked.kind === "may" && linked.effects.filter(picksFromGroup).length > 1,
  // Whether "you may exile it and collect evidence" can be done is not known until it is half done.
  (_, linked, earlier) => linked.kind === "collectEvidence" && earlier.length > 0,
  // In "prevent the damage. Put counters on it at the next end step", only the counters wait.
  (_, linked) =>
    linked.kind === "delay" && linked.effects[0]?.kind === "replace" && "effects" in linked.effects[0].replacement,
  // "Turn it face down. It's a 2/2 Horror" says what it is only until it is turned face up (CR 708.8).
  (_, linked, earlier) => earlier.at(-1)?.kind === "turnFaceDown" && says(linked, "types"),
  // After two instructions to exile or to choose, "the exiled cards" and "the chosen cards" are those of both.
  (written, _, earlier) =>
    kindOf(written.what) === "result" &&
    earlier.filter(({ kind }) => kind !== "search" && kind === pick(written.what, ["of"])).length > 1,
  // In "you may play them for as long as … if you control a Wizard", the test is made as they are played.
  (written, linked) =>
    linked.kind === "if" &&
    Object.keys(written).indexOf("effects") < Object.keys(written).indexOf("condition") &&
    says(linked.effects, "mayPlay"),
  // "The rest" are those that have not moved, which takes in any that were only just revealed or chosen.
  (_, linked, earlier) => pick(linked, ["what"]) === "rest" && setsAside(earlier.at(-1)),
  // Shares are settled with the targets, for one amount.
  (_, linked) => linked.kind === "damage" && linked.divided === true && kindOf(linked.to) !== "target",
  // Targets are chosen before an X that is paid on resolution.
  (_, linked, earlier) =>
    linked.kind !== "reflexive" &&
    earlier.some(paysX) &&
    ownParts(linked, (part) => kindOf(part) === "target" && says(part, "x")).length > 0,
  (_, linked) => linked.kind === "exchangeControl" && says(linked, "stack"),
  // After "create a copy of it", a second "copy of it" is still about the original.
  (_, linked) => linked.kind === "modify" && ownParts(linked, copiesItsToken).length > 0,
];

export const isUnsoundInstruction = (written: Tree, linked: Effect, earlier: readonly Effect[]): boolean =>
  INSTRUCTIONS.some((test) => test(written, linked, earlier));

const CLEARS_COUNTERS: unknown[] = ["graveyard", "hand", "library"];

/** Nothing is compared with itself, and "from a graveyard with a counter on it" is how the card arrives (CR 122.2). */
export const isPointless = (part: Tree): boolean =>
  part.kind === "compare" ? same(part.value, part.to) : isTree(part.counter) && CLEARS_COUNTERS.includes(part.zone);

/** A granted ability's "the exiled card" is what its granter exiled (CR 607.1a), which the new source does not know. */
export const leansOnGranter = (abilities: Ability[]): boolean => says(abilities, "linked") && !says(abilities, "exile");
