import { setImmediate } from "node:timers/promises";
import { InputError } from "stackwise/engine";
import { Pool, PoolFullError } from "../pool/pool.ts";
import { type Batch, type BatchResult, batchPlayer, pairingFrom } from "./batch.ts";
import { firstSeat, type Side, seatOfA } from "./pairing.ts";
import { failedGame } from "./record.ts";
import type { TableHooks } from "./table.ts";

/** Somewhere to play batches: this thread, a pool, or other machines. */
export interface Executor {
  /** How many unfinished batches keep it busy. */
  readonly width: number;
  /** How long a batch should take: long enough to hide the cost of sending it, and short enough to share out evenly. */
  readonly batchMs: number;
  /** After an abort the result is not read. */
  play(batch: Batch, signal?: AbortSignal): Promise<BatchResult>;
  close(): Promise<void>;
}

const LOCAL_BATCH_MS = 60;

/** For players and observers that cannot move to a worker. */
export function threadExecutor(hooks?: TableHooks): Executor {
  const play = batchPlayer(hooks);
  return {
    width: 1,
    batchMs: LOCAL_BATCH_MS,
    async play(batch, signal) {
      await setImmediate();
      return play(batch, () => signal?.aborted === true);
    },
    async close() {},
  };
}

/** A batch that kills its worker is played again round by round, so that only the round at fault is an error. */
async function playOnPool(pool: Pool, batch: Batch, signal?: AbortSignal, isRetry = false): Promise<BatchResult> {
  try {
    return await pool.run("games", batch, signal);
  } catch (error) {
    if (signal?.aborted || pool.isClosed || error instanceof InputError || error instanceof PoolFullError) throw error;
    if (isRetry) {
      const pairing = pairingFrom(batch.pairing);
      const first = (firstSeat(pairing, batch.from) ^ seatOfA(pairing, batch.from)) as Side;
      return { rounds: [[failedGame(first, error)]], ms: LOCAL_BATCH_MS };
    }
    const result: BatchResult = { rounds: [], ms: 0 };
    for (let from = batch.from; from < batch.from + batch.count; from++) {
      const { rounds, ms } = await playOnPool(pool, { ...batch, from, count: 1 }, signal, true);
      result.rounds.push(...rounds);
      result.ms += ms;
    }
    return result;
  }
}

/** Closing the executor closes the pool. */
export function poolExecutor(pool = new Pool()): Executor {
  return {
    // One batch waits for each worker, so that none idles while the main thread is busy.
    width: 2 * pool.workers,
    batchMs: LOCAL_BATCH_MS,
    play: (batch, signal) => playOnPool(pool, batch, signal),
    close: () => pool.close(),
  };
}
