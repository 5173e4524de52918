import { fieldPath, InputError } from "../errors.ts";
import type { Cost } from "./cost.ts";
import { cumulativeCost } from "./cumulative.ts";
import { effectSchema } from "./effect.ts";
import { keywordAbility } from "./keyword.ts";
import { PRINTED_ONLY } from "./keywords/casting.ts";
import type { Modification } from "./modification.ts";
import { ENTERING_KEYWORDS, GRANTED_TO_SPELLS } from "./vocabulary.ts";
import { type Node, walk } from "./walk.ts";

/** What the schema lets one node say, but the engine could not play. */

export type Path = readonly PropertyKey[];

/** What an ability may refer to. A granted or token ability also sees that of the ability around it. */
export interface Scope {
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

const RESTRICTABLE = {
  toll: ["attack", "block"],
  cant: "attack block target cast play activate cycle draw discard search enter sacrifice untap crew transform turnFaceUp".split(
    " ",
  ),
};

export const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null;

/** Results that are a part of an instruction's, such as who was really dealt damage. */
const PART_RESULTS: readonly unknown[] = ["damaged", "excess", "foundInHand", "counteredSource"];

const isEffectKind = (kind: unknown) =>
  PART_RESULTS.includes(kind) || effectSchema.options.some((effect) => effect.shape.kind.value === kind);

const isKeyword = (word: unknown) => keywordAbility.options.some(({ shape }) => shape.keyword.safeParse(word).success);

export function refuse(path: Path, reason: string): never {
  throw new InputError("invalid-card", reason, { path: fieldPath(path) });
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

const grantedIn = (modifications: unknown) =>
  (modifications as Node[]).flatMap(({ abilities = [] }) => abilities as Node[]);

/** How a card is cast is read from the printed card, but for a few keywords that spells may be given. */
function checkGrants({ modifications, affects, duration }: Node, path: Path): void {
  const isForSpells =
    duration === "nextSpell" || (isNode(affects) && isNode(affects.filter) && affects.filter.zone === "stack");
  for (const { kind, keyword } of grantedIn(modifications)) {
    if (isForSpells && GRANTED_TO_SPELLS.includes(keyword as string)) continue;
    if (PRINTED_ONLY.has(keyword) || kind === "alternativeCost" || kind === "additionalCost")
      refuse([...path, "modifications"], `${keyword ?? "a way to cast a card"} cannot be granted`);
  }
}

/** Only a static ability over a class is there as a permanent enters (CR 614.12). */
function checkEnteringGrants({ kind, affects, modifications }: Node, path: Path): void {
  if (kind === "static" && isNode(affects) && affects.kind === "all" && !(affects.filter as Node).zone) return;
  if (grantedIn(modifications).some(({ keyword }) => ENTERING_KEYWORDS.includes(keyword)))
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

function checkStatic(ability: Node, path: Path): void {
  checkLayers(ability, path);
  if (
    (ability.modifications as Node[]).some(({ kind, of }) => kind === "copy" && (of || ability.affects !== "attached"))
  )
    refuse(path, "a static ability can only make its host a copy of what was chosen");
}

function checkCost({ keyword, cost }: Node, path: Path): void {
  if (keyword === "cumulative upkeep" && !cumulativeCost(cost as Cost))
    refuse([...path, "cost"], "this cost cannot be cumulative");
  if (isNode(cost) && cost.ownManaCost && keyword !== "replicate")
    refuse([...path, "cost", "ownManaCost"], "only replicate can have this cost");
}

const hasGranter = (path: Path) =>
  !path.includes("except") && (path.includes("modifications") || path.includes("token"));

export function checkNode(node: Node, path: Path, scope: Scope): void {
  const { kind } = node;
  checkChosenName(node, path);
  if (kind === "static") checkStatic(node, path);
  if (kind === "granter" && !hasGranter(path)) refuse(path, "only a granted ability or a token's can name its granter");
  checkCost(node, path);
  if (kind === "createToken" && Boolean(node.token) === Boolean(node.copyOf))
    refuse(path, "a token needs either `token` or `copyOf`");
  if ("modifications" in node && !path.includes("except")) checkEnteringGrants(node, path);
  if ("modifications" in node) checkGrants(node, path);
  if ((kind === "cant" || kind === "toll") && !RESTRICTABLE[kind].includes((node.event as Node).on as string))
    refuse([...path, "event", "on"], "this event cannot be restricted");
  checkReferences(node, path, scope);
}

function checkReferences(node: Node, path: Path, scope: Scope): void {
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
