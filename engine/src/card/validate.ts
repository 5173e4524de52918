import * as z from "zod";
import { parseInput } from "../errors.ts";
import { type CardDefinition, cardSchema } from "./card.ts";
import { checkNode, isNode, type Path, refuse, type Scope } from "./node-checks.ts";
import { mentions, type Node, nodesIn } from "./walk.ts";

/** Abilities whose X is announced for the whole card, so that its other abilities may use it (CR 107.3). */
const ANNOUNCES_FOR_CARD: ReadonlySet<unknown> = new Set([
  "keyword",
  "additionalCost",
  "alternativeCost",
  "specialAction",
]);

/** The nodes of one ability, without those of the abilities that it grants. */
const ownNodes = (ability: unknown) => nodesIn(ability, (node) => "abilities" in node);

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
