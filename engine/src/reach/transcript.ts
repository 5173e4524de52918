import type { Effect } from "../card/index.ts";
import { type Answer, type Decision, NO, YES } from "../choice/decision.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat, slotOf } from "../state/ids.ts";
import { Field, Zone } from "../state/layout.ts";
import { read, zoneOf } from "../state/objects.ts";
import type { Cause, Certainty } from "./cause.ts";
import type { ReachKind } from "./kind.ts";
import { isOption, type PlannedNode } from "./plan.ts";

/** What one instruction of a stack entry will act on. Ids are those of the state that was asked about. */
export interface NodeReach {
  readonly node: Effect;
  readonly kind: ReachKind;
  /** The index of the record that it is inside (a "may", an "if", a list of modes), or `NONE`. */
  readonly parent: number;
  readonly certainty: Certainty;
  /** Who has yet to choose what it acts on, or else whether it happens. */
  readonly chooser: Seat | null;
  /** It counts as performed, but a "may" or an "unless" could stop it. */
  readonly conditional: boolean;
  /** Who finally receives it. Empty unless exact. */
  readonly actsOn: readonly Id[];
  /** The same, before redirection. */
  readonly aimedAt: readonly Id[];
  /** How many objects it also acts on that the entry itself makes, and that so have no id yet. */
  readonly created: number;
  /** When not exact, everything visible that it might act on. */
  readonly possible: readonly Id[];
  /** The damage, life or counters for each of `actsOn`, before prevention. Null where that is not exact. */
  readonly amounts: readonly number[] | null;
  /** The one amount, where all get the same. */
  readonly amount: number | null;
}

/** A record while it is being written. */
export type Draft = { -readonly [Key in keyof NodeReach]: NodeReach[Key] };

const WITH_AMOUNTS = new Set<string>(["damage", "gainLife", "loseLife", "putCounters"]);

export const union = (ids: readonly Id[], more: readonly Id[]): readonly Id[] =>
  more.every((id) => ids.includes(id)) ? ids : [...new Set([...ids, ...more])];

/** The id that an object has in `before`, though it may have moved since. `NONE` for one that was made since. */
export const idIn = (before: Game, id: Id): Id =>
  slotOf(id) < before.slots && zoneOf(before, id) !== Zone.Free ? read(before, id, Field.Id) : NONE;

/** What each instruction of an entry acted on, in one run of the resolver. */
export class Transcript {
  readonly records: Draft[];
  private readonly plan: readonly PlannedNode[];
  private readonly before: Game;
  /** The instruction in hand, and the last one begun. */
  private at = NONE;
  private latest = NONE;
  /** How deep the run is in instructions that are not the entry's own: of costs, mana abilities and replacements. */
  private foreignDepth = 0;

  constructor(plan: readonly PlannedNode[], before: Game) {
    this.plan = plan;
    this.before = before;
    this.records = plan.map(({ node, kind, parent, option }) => ({
      node,
      kind,
      parent,
      certainty: "exact",
      chooser: null,
      conditional: option !== NONE,
      actsOn: NO_IDS,
      aimedAt: NO_IDS,
      created: 0,
      possible: NO_IDS,
      amounts: WITH_AMOUNTS.has(node.kind) ? NO_IDS : null,
      amount: null,
    }));
  }

  get isOnOwnNode(): boolean {
    return this.at !== NONE && this.foreignDepth === 0;
  }

  private get record(): Draft | undefined {
    return this.isOnOwnNode ? this.records[this.at] : undefined;
  }

  /** The search starts after the last node begun, as one node can stand in two places. */
  enter(node: Effect): void {
    const { plan, at, latest } = this;
    for (let step = 1; step <= plan.length && this.foreignDepth === 0; step++) {
      const index = (latest + step) % plan.length;
      const planned = plan[index] as PlannedNode;
      if (planned.node !== node || planned.parent !== at) continue;
      this.at = this.latest = index;
      return;
    }
    this.foreignDepth++;
  }

  leave(): void {
    if (this.foreignDepth > 0) this.foreignDepth--;
    else this.at = (this.plan[this.at] as PlannedNode).parent;
  }

  binds(bound: readonly Id[]): void {
    const { record } = this;
    if (record === undefined || bound.length === 0) return;
    const ids = record.aimedAt.slice();
    for (const id of bound) {
      const known = idIn(this.before, id);
      if (known === NONE) record.created++;
      else if (!ids.includes(known)) ids.push(known);
    }
    record.aimedAt = ids;
    if (record.kind !== "damage") record.actsOn = ids;
  }

  gives(kind: string, recipient: Id, amount: number): void {
    const { record } = this;
    const id = idIn(this.before, recipient);
    if (record?.node.kind !== kind || id === NONE) return;
    if (kind === "damage" && !record.actsOn.includes(id)) record.actsOn = [...record.actsOn, id];
    const { amounts, actsOn } = record;
    if (amounts !== null)
      record.amounts = actsOn.map((each, index) => (amounts[index] ?? 0) + (each === id ? amount : 0));
  }

  /** The entry's own "may" is taken, and its unless cost goes unpaid. Null for any other decision. */
  assumedAnswer(decision: Decision): Answer | null {
    if (decision.kind !== "confirm" || !this.isOnOwnNode || !(decision.effect && isOption(decision.effect)))
      return null;
    for (const [index, record] of this.records.entries())
      if (this.plan[index]?.option === this.at) record.chooser ??= decision.seat;
    return decision.purpose === "may" ? YES : NO;
  }

  doubtsAmount(): void {
    const { record } = this;
    if (record !== undefined) record.amounts = null;
  }

  doubtsBinding(cause: Cause, possible: readonly Id[]): void {
    const { record } = this;
    const known = possible.map((id) => idIn(this.before, id)).filter((id) => id !== NONE);
    if (record !== undefined) makeInexact(record, cause, known);
  }
}

/** The first cause found stands. */
export function makeInexact(record: Draft, { certainty, chooser }: Cause, possible: readonly Id[]): void {
  record.possible = union(record.possible, possible);
  if (record.certainty !== "exact") return;
  record.certainty = certainty;
  record.chooser = chooser ?? record.chooser;
}

const isSameSet = (a: readonly Id[], b: readonly Id[]) => a.length === b.length && a.every((id) => b.includes(id));

export const agreeOnRecipients = (a: NodeReach, b: NodeReach): boolean =>
  isSameSet(a.actsOn, b.actsOn) && isSameSet(a.aimedAt, b.aimedAt) && a.created === b.created;

export const agreeOnAmounts = (a: NodeReach, b: NodeReach): boolean =>
  a.amounts !== null &&
  b.amounts !== null &&
  a.actsOn.every((id, at) => a.amounts?.[at] === b.amounts?.[b.actsOn.indexOf(id)]);
