import { setImmediate } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { type DecideOptions, Pool } from "stackwise/ai";
import { InputError } from "stackwise/engine";

type Workers = NonNullable<DecideOptions["pool"]>;

const WORKER_NICENESS = 15;

/** The workers, and the queue before them. It counts requests, however many shards each is split into. */
export class Searches {
  /** The requests that are being searched for or are waiting. */
  pending = 0;
  readonly pool: Workers;
  readonly #threads: Pool;
  readonly #limit: LimitFunction;
  readonly #capacity: number;
  readonly #turns = pLimit(1);

  constructor(workers: number | undefined, maxQueue: number) {
    this.#threads = new Pool({ workers, niceIncrement: WORKER_NICENESS });
    this.#limit = pLimit(this.#threads.workers);
    this.#capacity = this.#threads.workers + maxQueue;
    this.pool = {
      workers: this.#threads.workers,
      room: Number.POSITIVE_INFINITY,
      run: (kind, input, signal) =>
        this.#limit(() => {
          // A shard whose request has been answered or abandoned is not worth sending.
          signal?.throwIfAborted();
          return this.#threads.run(kind, input, signal);
        }),
    };
  }

  get busyWorkers(): number {
    return this.#limit.activeCount;
  }

  /** Await before a few milliseconds of work on this thread. One caller goes on in each turn of the event loop. */
  readonly takeTurn = (): Promise<void> => this.#turns(() => setImmediate());

  /** Call before taking on new work. */
  checkRoom(): void {
    if (this.pending >= this.#capacity)
      throw new InputError("overloaded", "every worker is busy, and the queue is full");
  }

  async run<Result>(signal: AbortSignal, work: (options: DecideOptions) => Promise<Result>): Promise<Result> {
    const finished = new AbortController();
    const stop = () => finished.abort();
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    this.pending++;
    try {
      await this.takeTurn();
      return await work({ pool: this.pool, signal: finished.signal });
    } finally {
      this.pending--;
      signal.removeEventListener("abort", stop);
      stop();
    }
  }

  close(): Promise<void> {
    return this.#threads.close();
  }
}
