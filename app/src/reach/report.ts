import {
  type Ability,
  type Certainty,
  controllerOf,
  describeEffect,
  type Fate,
  type Game,
  hasStatus,
  type Id,
  knows,
  NONE,
  type NodeReach,
  projectStack,
  type ReachKind,
  type References,
  type Seat,
  type StackEntry,
  Status,
  stackEntryNodeReach,
} from "stackwise/engine";

/** A `NodeReach` in the caller's own names for things, with the instructions inside it. */
export interface NodeReport {
  text: string;
  kind: ReachKind;
  certainty: Certainty;
  chooser: Seat | null;
  conditional: boolean;
  actsOn: string[];
  aimedAt: string[];
  created: number;
  possible: string[];
  amount: number | null;
  amounts: readonly number[] | null;
  nodes: NodeReport[];
}

export interface EntryReport {
  name: string;
  kind: StackEntry["kind"];
  controller: Seat;
  viewer: Seat;
  nodes: NodeReport[];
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

function namer(game: Game, references: References, viewer: Seat) {
  return (id: Id) =>
    knows(game, viewer, id) || hasStatus(game, id, Status.FaceDown) ? references.nameOf(game, id) : "unknown";
}

function entryReport(game: Game, entry: StackEntry, references: References, viewer: Seat): EntryReport {
  const nameOf = namer(game, references, viewer);
  const records = stackEntryNodeReach(game, entry, { viewer });
  const effects = [...entry.effects];
  const ability: Ability =
    entry.kind === "spell" ? { kind: "spell", effects } : { kind: "activated", cost: {}, effects };
  const textOf = ({ node, kind }: NodeReach) =>
    kind === "enchant" ? "Enchant its target" : describeEffect(node, ability);
  const inside = (parent: number): NodeReport[] =>
    records.flatMap((record, index) => {
      const { node: _, parent: own, actsOn, aimedAt, possible, ...rest } = record;
      if (own !== parent) return [];
      const named = { actsOn: actsOn.map(nameOf), aimedAt: aimedAt.map(nameOf), possible: possible.map(nameOf) };
      return { text: textOf(record), ...rest, ...named, nodes: inside(index) };
    });
  const controller = controllerOf(game, entry.id);
  return { name: references.nameOf(game, entry.id), kind: entry.kind, controller, viewer, nodes: inside(NONE) };
}

/**
 * The whole stack as JSON. With no `viewer`, each entry is as its controller sees it, and the projection as the player
 * with priority does: a server that keeps secrets must pass one.
 */
export function reachReport(game: Game, references: References, viewer?: Seat): ReachReport {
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
