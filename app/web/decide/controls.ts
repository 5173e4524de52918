import type { DecisionView, Reply } from "stackwise/engine";
import type { Link } from "../table/links.ts";

export type Asked<Kind extends DecisionView["kind"]> = Extract<DecisionView, { kind: Kind }>;

/** An answer that is being put together on the table. */
export interface Draft {
  /** What has been picked, in order. */
  readonly picked: readonly string[];
  /** Attackers with their defenders, or blockers with their attackers. */
  readonly pairs: readonly (readonly [string, string])[];
  /** The card whose moves are listed, the defender being attacked, or the blocker that waits for an attacker. */
  readonly held: string | null;
}

export interface Answering {
  readonly draft: Draft;
  revise(change: Partial<Draft>): void;
  send(reply: Reply): void;
}

export type Mark = "offered" | "chosen" | "held";

/** What a decision makes of the things on the table. */
export interface Controls {
  /** Undefined for what cannot be clicked. */
  markOf(id: string): Mark | undefined;
  click(id: string): void;
  readonly links?: readonly Link[];
}

export const NO_CONTROLS: Controls = { markOf: () => undefined, click() {} };

/** Creatures that must attack or block start out doing so. */
export function firstDraft(decision: DecisionView | null): Draft {
  const reply = decision?.suggested ?? { move: "pass" };
  const attacks = "attack" in reply ? reply.attack.map(({ attacker, defender }) => [attacker, defender] as const) : [];
  const blocks = "block" in reply ? reply.block.map(({ blocker, attacker }) => [blocker, attacker] as const) : [];
  return { picked: [], pairs: [...attacks, ...blocks], held: null };
}

export const combatLinks = (pairs: Draft["pairs"]) => pairs.map(([from, to]): Link => ({ from, to, tone: "combat" }));
