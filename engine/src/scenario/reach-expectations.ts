import { isOfKind, type NodeReach, projectStack, type ReachKind, stackEntryNodeReach } from "../reach/index.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { controllerOf } from "../state/objects.ts";
import type { References } from "./references.ts";
import type { Expectation } from "./scenario-schema.ts";

/** Each says what is so instead, or gives null if the expectation holds. */

export function faultInReach(game: Game, expected: Expectation, references: References): string | null {
  const { reach = "", effect, nth, certainty } = expected;
  const entry = references.onStack(game, reach);
  if (entry === undefined) return "it is not on the stack";
  const isWanted = ({ kind, node }: NodeReach) => kind === effect || isOfKind(node, effect as ReachKind);
  const all = stackEntryNodeReach(game, entry, { viewer: expected.viewer ?? controllerOf(game, entry) }).filter(
    isWanted,
  );
  const nodes = nth === undefined ? all : all.slice(nth - 1, nth);
  if (nodes.length === 0) return `it has ${all.length} such nodes`;

  const together = nodes.find((node) => node.certainty !== "exact")?.certainty ?? "exact";
  const faults = certainty === undefined || certainty === together ? [] : [`certainty is ${together}`];
  for (const field of ["actsOn", "aimedAt", "possible"] as const) {
    const ids = [...new Set(nodes.flatMap((node) => node[field]))];
    const names = expected[field];
    if (names !== undefined && !areNamedBy(game, ids, names, references))
      faults.push(`${field} is ${JSON.stringify(ids.map((id) => references.nameOf(game, id)))}`);
  }
  return faults.join(" and ") || null;
}

const areNamedBy = (game: Game, ids: readonly Id[], names: readonly string[], references: References) =>
  ids.every((id) => names.some((name) => references.refersTo(game, name, id))) &&
  names.every((name) => ids.some((id) => references.refersTo(game, name, id)));

/** A name means a permanent before it means an ability from that permanent. With no viewer, it is the controller's view. */
export function faultInDoomed(
  game: Game,
  { doomed = "", is, viewer }: Expectation,
  references: References,
): string | null {
  const onBoard = references.onBoard(game, doomed);
  const ids = onBoard.length > 0 ? onBoard : [references.onStack(game, doomed) ?? []].flat();
  if (ids.length === 0) return "it is neither on the battlefield nor on the stack";
  const fates = ids.map((id) => {
    const projection = projectStack(game, { viewer: viewer ?? controllerOf(game, id) });
    return projection.doomed.get(id) ?? projection.players[id]?.loses;
  });
  if (fates.some((fate) => (fate === "certain") === is)) return null;
  return fates[0] ? `its doom is ${fates[0]}` : "it is safe";
}
