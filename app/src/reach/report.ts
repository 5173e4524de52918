import {
  type Certainty,
  controllerOf,
  type Fate,
  type Game,
  hasStatus,
  type Id,
  type Instruction,
  knows,
  presentInstructions,
  projectStack,
  type References,
  type Seat,
  type StackEntry,
  Status,
} from "stackwise/engine";

type Names = Pick<References, "nameOf">;

export interface EntryReport {
  name: string;
  kind: StackEntry["kind"];
  controller: Seat;
  viewer: Seat;
  nodes: Instruction[];
}

export interface ReachReport {
  /** Topmost first. */
  entries: EntryReport[];
  projection: {
    viewer: Seat;
    certainty: Certainty;
    complete: boolean;
    doomed: { name: string; onStack: boolean; fate: Fate }[];
    players: readonly { life: { min: number; max: number }; loses: Fate | null }[];
  };
}

function namer(game: Game, references: Names, viewer: Seat) {
  return (id: Id) =>
    knows(game, viewer, id) || hasStatus(game, id, Status.FaceDown) ? references.nameOf(game, id) : "unknown";
}

function entryReport(game: Game, entry: StackEntry, references: Names, viewer: Seat): EntryReport {
  const nodes = presentInstructions(game, entry, viewer, namer(game, references, viewer));
  const controller = controllerOf(game, entry.id);
  return { name: references.nameOf(game, entry.id), kind: entry.kind, controller, viewer, nodes };
}

/**
 * The whole stack as JSON. With no `viewer`, each entry is as its controller sees it, and the projection as the player
 * with priority does: a server that keeps secrets must pass one.
 */
export function reachReport(game: Game, references: Names, viewer?: Seat): ReachReport {
  const entries = game.stack.map((entry) =>
    entryReport(game, entry, references, viewer ?? controllerOf(game, entry.id)),
  );
  const seat = viewer ?? game.priority;
  const { doomed, players, certainty, complete } = projectStack(game, { viewer: seat });
  const onStack = new Set(game.stack.map(({ id }) => id));
  const fates = [...doomed].map(([id, fate]) => ({
    name: references.nameOf(game, id),
    onStack: onStack.has(id),
    fate,
  }));
  return { entries: entries.reverse(), projection: { viewer: seat, certainty, complete, doomed: fates, players } };
}
