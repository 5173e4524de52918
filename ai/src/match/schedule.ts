import { setMaxListeners } from "node:events";
import { type BatchResult, pairingText } from "./batch.ts";
import type { Executor } from "./executor.ts";
import type { Pairing } from "./pairing.ts";
import type { Round } from "./record.ts";

/** Consecutive rounds of a pairing, counted from 0. `count` may be infinite. */
export interface Leg {
  pairing: Pairing;
  from: number;
  count: number;
}

export interface PlayedRound<Of extends Leg = Leg> {
  leg: Of;
  round: number;
  games: Round;
}

const MAX_BATCH_ROUNDS = 2000;
/** How far play runs ahead of one slow batch, for each that the executor holds. It bounds the results kept waiting. */
const LOOKAHEAD = 32;

function* cut<Of extends Leg>(legs: Iterable<Of>, size: () => number) {
  for (const leg of legs) {
    const pairing = pairingText(leg.pairing);
    const end = leg.from + leg.count;
    for (let from = leg.from; from < end; ) {
      const count = Math.min(size(), end - from);
      yield { leg, batch: { pairing, from, count } };
      from += count;
    }
  }
}

/**
 * Plays the legs, and yields their rounds in order, a batch at a time, however the executor shares them out. So what a
 * reader concludes never depends on the workers. `legs` may be endless: leaving the loop cancels the rest.
 */
export async function* playLegs<Of extends Leg>(
  executor: Executor,
  legs: Iterable<Of>,
): AsyncGenerator<PlayedRound<Of>[]> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const waiting: { leg: Of; from: number; result: Promise<BatchResult> }[] = [];
  let running = 0;
  let size = 1;
  const batches = cut(legs, () => size);

  function resize({ rounds, ms }: BatchResult): void {
    // A few quick games prove little, so batches grow by steps.
    const fitting = Math.floor((rounds.length * executor.batchMs) / ms) || 1;
    size = Math.min(fitting, Math.max(size, 4 * rounds.length), MAX_BATCH_ROUNDS);
  }

  function fill(): void {
    while (running < executor.width && waiting.length < LOOKAHEAD * executor.width && !stop.signal.aborted) {
      const next = batches.next().value;
      if (!next) return;
      running++;
      const result = executor.play(next.batch, stop.signal).then((played) => {
        running--;
        resize(played);
        fill();
        return played;
      });
      // A failure is thrown in its turn, below.
      result.catch(() => {});
      waiting.push({ leg: next.leg, from: next.batch.from, result });
    }
  }

  try {
    for (fill(); waiting[0]; fill()) {
      const { leg, from, result } = waiting[0];
      const { rounds } = await result;
      waiting.shift();
      // Emptied, as the pool's finished tasks keep their results until a full collection.
      yield rounds.splice(0).map((games, offset) => ({ leg, round: from + offset, games }));
    }
  } finally {
    stop.abort();
  }
}
