import type { IsCancelled } from "../pool/tasks.ts";
import { packPairings, unpackPairings } from "./pack.ts";
import type { Pairing } from "./pairing.ts";
import type { Round } from "./record.ts";
import { Table, type TableHooks } from "./table.ts";

/** Consecutive rounds of one pairing. It carries its cards and agents, so any thread or machine can play it. */
export interface Batch {
  /** From `pairingText`. Text crosses threads cheaply, and is its own key in a worker's cache. */
  pairing: string;
  from: number;
  count: number;
}

export interface BatchResult {
  rounds: Round[];
  ms: number;
}

export const pairingText = (pairing: Pairing): string => JSON.stringify(packPairings([pairing]));
export const pairingFrom = (text: string): Pairing => unpackPairings(JSON.parse(text))[0] as Pairing;

/** Plays batches on the calling thread. It keeps the last pairing's compiled cards, as the next batch is mostly of the same. */
export function batchPlayer(hooks?: TableHooks): (batch: Batch, isCancelled: IsCancelled) => BatchResult {
  let last: { pairing: string; table: Table } | undefined;
  return ({ pairing, from, count }, isCancelled) => {
    const started = performance.now();
    if (last?.pairing !== pairing) last = { pairing, table: new Table(pairingFrom(pairing), hooks) };
    const rounds: Round[] = [];
    while (rounds.length < count && !isCancelled()) rounds.push(last.table.playRound(from + rounds.length));
    return { rounds, ms: performance.now() - started };
  };
}

export const playBatch = batchPlayer();
