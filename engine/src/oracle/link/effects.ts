import type { Effect, Of } from "../../card/index.ts";
import { isTree, kindOf, ownParts, says, type Tree } from "../syntax/tree.ts";
import { apart, linkIf } from "./branches.ts";
import { linkClause, linkInstruction } from "./clauses.ts";
import { inContext, withChoiceFirst, withRestApart } from "./context.ts";
import { linkForEach } from "./loops.ts";
import { mentionOf, triggerMentions } from "./mentions.ts";
import { noteOutcome } from "./outcomes.ts";
import { linkPart } from "./parts.ts";
import { otherwiseOfBoth, withDelayedTails } from "./reach-of-words.ts";
import type { Scope } from "./scope.ts";
import { refuse } from "./surface.ts";
import { isUnsoundInstruction } from "./unsound.ts";

/** Linking of instructions that hold other instructions, or that lean on the one before. */

/** Links the `effects` of each of several rows, of which none follows another. */
const linkRows = <Row extends { effects: Effect[] }>(scope: Scope, rows: Row[]): Row[] =>
  rows.map((row) => ({ ...row, effects: apart(scope, () => linkEffects(scope, row.effects)) }));

function linkOneOf(scope: Scope, { options, ...chooser }: Of<Effect, "oneOf">): Effect {
  const { othersAct } = scope;
  const linked = (chooser.who ? linkClause(scope, chooser) : chooser) as typeof chooser;
  if (linked.who) scope.othersAct = true;
  const linkOption = (option: Effect[]) =>
    apart(scope, () => {
      if (linked.who) scope.mentions.push({ selector: "each", sort: "player" });
      return linkEffects(scope, option);
    });
  const effect = { ...linked, options: options.map(linkOption) };
  scope.othersAct = othersAct;
  return effect;
}

function linkEffect(scope: Scope, surface: Tree): Effect {
  const effect = surface as Effect;
  switch (effect.kind) {
    case "if":
      return linkIf(scope, surface);
    case "modal":
      return {
        ...effect,
        ...(effect.instead && { instead: linkPart(scope, effect.instead, {}) as typeof effect.instead }),
        modes: effect.modes.map((mode) => apart(scope, () => linkPart(scope, mode, {}) as typeof mode)),
      };
    case "oneOf":
      return linkOneOf(scope, effect);
    case "forEach":
      return linkForEach(scope, effect);
    case "repeat":
      return effect.times !== undefined && says(effect.effects, "target")
        ? refuse()
        : apart(scope, () => linkClause(scope, surface) as Effect);
    case "defineX": {
      const value = linkPart(scope, effect.value, { key: "value" }) as typeof effect.value;
      if (scope.hasX) refuse();
      scope.hasX = true;
      return { ...effect, value };
    }
    case "again":
      return effect;
    case "vote":
      scope.results.set("vote", undefined);
      return { ...effect, outcomes: linkRows(scope, effect.outcomes) };
    case "rollDie":
      scope.results.set("rollDie", undefined);
      return effect.table ? { ...effect, table: linkRows(scope, effect.table) } : effect;
    case "delay":
      return apart(scope, () => {
        const event = linkPart(scope, effect.event, {}) as typeof effect.event;
        if (says(event, "target")) refuse();
        if (event.on !== "step") scope.mentions.push(...triggerMentions([event]));
        if (["damage", "gainLife", "loseLife"].includes(event.on)) scope.amount = "eventAmount";
        return { ...effect, event, effects: linkEffects(scope, effect.effects) };
      });
    case "unless":
      if (effect.cost.mana?.includes("X") && !scope.hasX) refuse();
      return linkClause(scope, surface) as Effect;
    case "may":
      return linkClause(scope, surface) as Effect;
    case "reflexive": {
      const { writtenLast: _, ...reflexive } = surface;
      return linkClause(scope, reflexive) as Effect;
    }
    default:
      return linkInstruction(scope, surface);
  }
}

const followsUp = (effect: Tree) =>
  effect.kind === "reflexive" || (effect.kind === "if" && says(effect.condition, "did"));

/** Whether "if you do" has one answer after this instruction. */
function isDoneOnce(effect: Effect | undefined): boolean {
  if (!effect || ["if", "delay", "replace", "forEach", "repeat"].includes(effect.kind) || says(effect, "mayPlay"))
    return false;
  if (effect.kind === "may" && effect.anyOne) return true;
  return !("who" in effect && effect.who && effect.who !== "opponents" && mentionOf(effect.who)?.plural);
}

/** Whether "each player who does" can tell, after this instruction, who did. */
const tellsWhoDid = (effect: Effect | undefined): boolean =>
  effect?.kind === "forEach"
    ? effect.only !== undefined
    : ["may", "discard", "sacrifice", "exile", "move"].includes(effect?.kind ?? "") && "who" in (effect as Effect);

/** Targets and divisions are settled before the ability resolves, and an X in a payment is the payer's to choose. */
const needsXSooner = (effects: Tree[]) =>
  ownParts(
    effects,
    (part) => isTree(part) && (part.kind === "target" || part.divided === true || part.kind === "pay"),
  ).some((part) => (kindOf(part) === "pay" ? JSON.stringify(part).includes("{X}") : says(part, "x")));

export function linkEffects(scope: Scope, written: Tree[]): Effect[] {
  const linked: Effect[] = [];
  const effects = withDelayedTails(written).flatMap(withChoiceFirst).flatMap(withRestApart);
  for (const [index, surface] of effects.entries()) {
    const before = linked.findLast(({ kind }) => kind !== "defineX");
    if (surface.kind === "defineX" && needsXSooner(effects.slice(index))) refuse();
    if (before?.kind === "reflexive" && !effects[index - 1]?.writtenLast) refuse();
    if (followsUp(surface) && !isDoneOnce(before)) refuse();
    if (
      surface.kind === "forEach" &&
      surface.only &&
      !(surface.only === "damaged" ? scope.results.has("damaged") : tellsWhoDid(before))
    )
      refuse();
    const effect = linkEffect(scope, inContext(surface, linked, scope));
    if (isUnsoundInstruction(surface, effect, linked)) refuse();
    noteOutcome(scope, effect);
    linked.push(otherwiseOfBoth(effect, before));
  }
  if (linked.some(({ kind }) => kind === "defineX")) scope.hasX = false;
  return linked;
}
