import * as z from "zod";
import { fieldPath, InputError, parseInput } from "../errors.ts";
import { type CardDefinition, cardSchema } from "./card.ts";
import type { Cost } from "./cost.ts";
import { cumulativeCost } from "./cumulative.ts";
import { effectSchema } from "./effect.ts";
import { keywordAbility } from "./keyword.ts";
import { PRINTED_ONLY } from "./keywords/casting.ts";
import type { Modification } from "./modification.ts";
import { ENTERING_KEYWORDS, GRANTED_TO_SPELLS } from "./vocabulary.ts";
import { mentions, walk } from "./walk.ts";

type Node = Record<string, unknown>;
type Path = readonly PropertyKey[];

/** What an ability may refer to. A granted or token ability also sees that of the ability around it. */
interface Scope {
  targets: ReadonlySet<unknown>;
  hasX: boolean;
}

const CHANGES_CHARACTERISTICS: ReadonlySet<unknown> = new Set<Modification["kind"]>([
  "control",
  "types",
  "loseTypes",
  "name",
  "colors",
  "gain",
  "lose",
  "loseAllAbilities",
  "setStats",
  "pump",
  "switchStats",
]);

/** Abilities whose X is announced for the whole card, so that its other abilities may use it (CR 107.3). */
const ANNOUNCES_FOR_CARD: ReadonlySet<unknown> = new Set([
  "keyword",
  "additionalCost",
  "alternativeCost",
  "specialAction",
]);

const RESTRICTABLE = {
  toll: ["attack", "block"],
  cant: "attack block target cast play activate cycle draw discard search enter sacrifice untap crew transform turnFaceUp".split(
    " ",
  ),
};

const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null;
/** Results that are a part of an instruction's, such as who was really dealt damage. */
const PART_RESULTS: readonly unknown[] = ["damaged", "excess", "foundInHand", "counteredSource"];
const isEffectKind = (kind: unknown) =>
  PART_RESULTS.includes(kind) || effectSchema.options.some((effect) => effect.shape.kind.value === kind);
const isKeyword = (word: unknown) => keywordAbility.options.some(({ shape }) => shape.keyword.safeParse(word).success);

function refuse(path: Path, reason: string): never {
  throw new InputError("invalid-card", reason, { path: fieldPath(path) });
}

/** The nodes of one ability, without those of the abilities that it grants. */
function ownNodes(ability: unknown): Node[] {
  const nodes: Node[] = [];
  walk(ability, (node) => {
    nodes.push(node);
    return !("abilities" in node);
  });
  return nodes;
}

const hasXSymbol = (mana: unknown) => typeof mana === "string" && mana.includes("{X}");

function announcesX(ability: unknown): boolean {
  return ownNodes(ability).some(
    ({ cost }) =>
      isNode(cost) &&
      (hasXSymbol(cost.mana) ||
        hasXSymbol(cost.waterbend) ||
        cost.loyalty === "-x" ||
        cost.times === "x" ||
        mentions(cost.actions, "x")),
  );
}

/** Layer 7 gives power and toughness, so what a layer applies to cannot depend on them (CR 613.4). */
function checkLayers(ability: Node, path: Path): void {
  if (!(ability.modifications as Modification[]).some(({ kind }) => CHANGES_CHARACTERISTICS.has(kind))) return;
  for (const field of ["affects", "condition"]) {
    walk(ability[field], (node) => {
      if (node.zone !== undefined && node.zone !== "battlefield") return false;
      const stat = ["power", "toughness"].find((name) => name in node || node.stat === name);
      if (stat) refuse([...path, field], `a static ability that changes characteristics cannot depend on ${stat}`);
      return true;
    });
  }
}

/** How a card is cast is read from the printed card, but for a few keywords that spells may be given. */
function checkGrants({ modifications, affects, duration }: Node, path: Path): void {
  const isForSpells =
    duration === "nextSpell" || (isNode(affects) && isNode(affects.filter) && affects.filter.zone === "stack");
  for (const { kind, keyword } of (modifications as Node[]).flatMap(({ abilities = [] }) => abilities as Node[])) {
    if (isForSpells && GRANTED_TO_SPELLS.includes(keyword as string)) continue;
    if (PRINTED_ONLY.has(keyword) || kind === "alternativeCost" || kind === "additionalCost")
      refuse([...path, "modifications"], `${keyword ?? "a way to cast a card"} cannot be granted`);
  }
}

/** Only a static ability over a class is there as a permanent enters (CR 614.12). */
function checkEnteringGrants({ kind, affects, modifications }: Node, path: Path): void {
  if (kind === "static" && isNode(affects) && affects.kind === "all" && !(affects.filter as Node).zone) return;
  const granted = (modifications as Node[]).flatMap(({ abilities = [] }) => abilities as Node[]);
  if (granted.some(({ keyword }) => ENTERING_KEYWORDS.includes(keyword)))
    refuse([...path, "modifications"], "a keyword that works as a permanent enters cannot be granted");
}

/** A spell's choice is forgotten as the turn ends, unless the effect that needs it wrote it out. */
function checkChosenName(node: Node, path: Path): void {
  const outlastsTurn = node.kind === "delay" ? !node.thisTurn : node.duration !== "endOfTurn";
  if (!outlastsTurn || !["modify", "replace", "delay", "emblem"].includes(node.kind as string)) return;
  walk(node, (part) => {
    if (part.chosen === "name") refuse(path, "a chosen name cannot be used after the turn");
    return part.kind !== "cantCast";
  });
}

function checkNode(node: Node, path: Path, scope: Scope): void {
  checkChosenName(node, path);
  if (node.kind === "static") checkLayers(node, path);
  if (
    node.kind === "static" &&
    (node.modifications as Node[]).some(({ kind, of }) => kind === "copy" && (of || node.affects !== "attached"))
  )
    refuse(path, "a static ability can only make its host a copy of what was chosen");
  if (
    node.kind === "granter" &&
    (path.includes("except") || !(path.includes("modifications") || path.includes("token")))
  )
    refuse(path, "only a granted ability or a token's can name its granter");
  if (node.keyword === "cumulative upkeep" && !cumulativeCost(node.cost as Cost))
    refuse([...path, "cost"], "this cost cannot be cumulative");
  if (isNode(node.cost) && node.cost.ownManaCost && node.keyword !== "replicate")
    refuse([...path, "cost", "ownManaCost"], "only replicate can have this cost");
  if (node.kind === "createToken" && Boolean(node.token) === Boolean(node.copyOf))
    refuse(path, "a token needs either `token` or `copyOf`");
  if ("modifications" in node && !path.includes("except")) checkEnteringGrants(node, path);
  if (
    (node.kind === "cant" || node.kind === "toll") &&
    !RESTRICTABLE[node.kind].includes((node.event as Node).on as string)
  )
    refuse([...path, "event", "on"], "this event cannot be restricted");
  if ("modifications" in node) checkGrants(node, path);
  if (node.kind === "targeted" && !scope.targets.has(node.id)) {
    refuse([...path, "id"], `this ability declares no target with id ${node.id}`);
  }
  if ((node.kind === "result" || node.kind === "resultAmount") && !isEffectKind(node.of)) {
    refuse([...path, "of"], `"${node.of}" is not a kind of effect`);
  }
  for (const field of ["keywords", "notKeywords"]) {
    for (const [index, word] of ((node[field] ?? []) as string[]).entries()) {
      if (!isKeyword(word)) refuse([...path, field, index], `"${word}" is not a keyword`);
    }
  }
}

function checkAbilities(abilities: Node[], path: Path, outer: Scope): void {
  const cardHasX =
    outer.hasX ||
    abilities.some((each) => mentions(each, "monstrous") && announcesX(each)) ||
    abilities.some((each) => ANNOUNCES_FOR_CARD.has(each.kind) && announcesX(each));
  for (const [index, ability] of abilities.entries()) {
    const declared = ownNodes(ability).flatMap((node) => (node.kind === "target" ? [node.id] : []));
    const scope = {
      targets: new Set([...outer.targets, ...declared]),
      hasX: cardHasX || announcesX(ability) || mentions(ability, "defineX"),
    };
    checkPart(ability, [...path, index], scope);
  }
}

function checkPart(part: unknown, path: Path, outer: Scope): void {
  if (part === "x" && path.at(-1) !== "name" && !outer.hasX) refuse(path, "X is used, but no cost has an X");
  if (!isNode(part)) return;
  const scope = hasXSymbol(part.manaCost) ? { ...outer, hasX: true } : outer;
  checkNode(part, path, scope);
  for (const [key, child] of Object.entries(part)) {
    if (key === "abilities" && Array.isArray(child)) checkAbilities(child, [...path, key], scope);
    else checkPart(child, [...path, Array.isArray(part) ? Number(key) : key], scope);
  }
}

/** Refuses a well-formed definition that makes no sense, with the field at fault. */
function checkCard(card: CardDefinition): void {
  if (Boolean(card.layout) !== Boolean(card.back)) {
    refuse([card.back ? "layout" : "back"], "a card with two faces needs both `layout` and `back`");
  }
  if (card.types.includes("creature")) {
    for (const stat of ["power", "toughness"] as const) {
      if (card[stat] === undefined) refuse([stat], `a creature needs a ${stat}`);
    }
  }
  checkPart(card, [], { targets: new Set(), hasX: false });
}

/** Reads a definition from outside: the strict schema, then `checkCard`. Throws an `InputError`. */
export function validateCard(value: unknown): CardDefinition {
  const card = parseInput(cardSchema, value, "invalid-card");
  checkCard(card);
  return card;
}

/** The card schema as JSON Schema, for editors and other languages. */
export const cardJsonSchema = () => ({ title: "Stackwise card", ...z.toJSONSchema(cardSchema) });
