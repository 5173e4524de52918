import { type Ability, type Effect, type Face, type Filter, mentions, type Of, type Selector } from "../card/index.ts";
import { type Node, nodesIn } from "../card/walk.ts";
import { once } from "./once.ts";

/** The ways in which casting changes a spell's instructions. */

function replaceNodes<Part>(part: Part, change: (node: Node) => unknown): Part {
  if (typeof part !== "object" || part === null) return part;
  if (Array.isArray(part)) return part.map((item) => replaceNodes(item, change)) as Part;
  const inner = Object.entries(part).map(([key, child]) => [
    key,
    key === "abilities" ? child : replaceNodes(child, change),
  ]);
  return change(Object.fromEntries(inner)) as Part;
}

const isTarget = ({ kind }: Node) => kind === "target" || kind === "targeted";

/** One list of instructions after another, with the second's targets numbered after the first's. */
export function followedBy(first: readonly Effect[], second: readonly Effect[]): readonly Effect[] {
  const taken = Math.max(0, ...nodesIn(first).map(({ kind, id }) => (kind === "target" ? Number(id) + 1 : 0)));
  return [
    ...first,
    ...replaceNodes(second, (node) => (isTarget(node) ? { ...node, id: Number(node.id) + taken } : node)),
  ];
}

/** CR 702.96a: "each" for "target". Later mentions mean the same objects, so those are fixed first. */
export function overloaded(effects: readonly Effect[]): readonly Effect[] {
  const isNamedAgain = mentions(effects, "targeted");
  const first: Effect[] = [];
  const changed = replaceNodes(effects, (node) => {
    if (!isTarget(node)) return node;
    const what = (node.players ?? { kind: "all", filter: node.filter }) as Selector;
    if (!isNamedAgain) return what;
    if (node.kind === "target") first.push({ kind: "choose", what });
    return { kind: "result", of: "choose" };
  });
  return [...first, ...changed];
}

/** An Aura spell targets what it will enchant (CR 303.4a). */
export function auraSpell({ filter, players }: { filter?: Filter; players?: Selector }): Effect[] {
  return [{ kind: "choose", what: { kind: "target", id: 0, ...(filter && { filter }), ...(players && { players }) } }];
}

export const ENCHANT_CREATURE = {
  kind: "keyword",
  keyword: "enchant",
  filter: { types: ["creature"] },
} satisfies Ability;

/** CR 702.103b. */
export const bestowedFace = once(
  (face: Face): Face => ({
    ...face,
    types: face.types.filter((type) => type !== "creature"),
    subtypes: ["Aura"],
    abilities: [...(face.abilities ?? []), ENCHANT_CREATURE],
  }),
);

/** CR 718.3. */
export const prototypeFace = once((ability: Of<Ability, "alternativeCost">) =>
  once(({ colors: _, ...face }: Face): Face => ({ ...face, manaCost: ability.cost.mana, ...ability.prototype })),
);

/** A mode that may be chosen several times is listed that many times, with targets of its own for each. */
export function withRepeatedModes(effects: readonly Effect[]): readonly Effect[] {
  const [modal] = effects;
  if (modal?.kind !== "modal" || !modal.repeats) return effects;
  const rounds = new Array<Effect[]>(modal.max).fill([modal]).reduce<readonly Effect[]>(followedBy, []);
  return [{ ...modal, modes: rounds.flatMap((round) => (round.kind === "modal" ? round.modes : [])) }];
}
