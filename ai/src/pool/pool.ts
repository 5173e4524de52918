import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Piscina } from "piscina";
import { InputError } from "stackwise/engine";
import type { TaskInput, TaskKind, TaskMessage, TaskOutput, TaskReply } from "./tasks.ts";

const require = createRequire(import.meta.url);

/** Far above what a worker needs: a runaway task ends its own thread, and not the process. */
const MAX_HEAP_MEGABYTES = 512;
/** Almost nothing outlives its game, so half of the usual room for new objects is as fast. */
const YOUNG_HEAP_MEGABYTES = 24;
const QUEUED_TASKS_PER_WORKER = 64;

export interface PoolOptions {
  /** By default, one for each core. */
  workers?: number | undefined;
  /** How many tasks may wait for a worker. */
  maxQueue?: number | undefined;
  /** Lowers the workers' priority, so that the calling thread stays prompt while every core is busy. */
  niceIncrement?: number | undefined;
}

export class PoolFullError extends Error {
  override readonly name = "PoolFullError";
}

/** A thread cannot load TypeScript, so the sources use the built worker too. */
function workerFile(): string {
  return import.meta.url.endsWith(".ts")
    ? fileURLToPath(new URL("../../../dist/worker.js", import.meta.url))
    : require.resolve("#worker");
}

/** Worker threads for the tasks of `tasks.ts`. A worker that dies fails its one task, and is replaced. */
export class Pool {
  readonly workers: number;
  isClosed = false;
  private readonly capacity: number;
  private readonly threads: Piscina<TaskMessage, TaskReply>;
  private unfinished = 0;

  constructor({
    workers = availableParallelism(),
    maxQueue = workers * QUEUED_TASKS_PER_WORKER,
    niceIncrement = 0,
  }: PoolOptions = {}) {
    // Loaded here, so that a command with no pool does not wait for it.
    const { Piscina } = require("piscina") as typeof import("piscina");
    this.workers = workers;
    this.capacity = workers + maxQueue;
    this.threads = new Piscina({
      filename: workerFile(),
      minThreads: workers,
      maxThreads: workers,
      // Room for every accepted task, since tasks also wait while a dead worker is replaced.
      maxQueue: this.capacity,
      niceIncrement,
      stricterFIFO: true,
      recordTiming: false,
      // Node aborts the whole process if a thread is stopped while it `require`s an ES module, as piscina's first try is.
      execArgv: ["--no-experimental-require-module"],
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES, maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    });
    // A worker that dies idle harms no task, and one that cannot start fails the next task with the cause.
    this.threads.on("error", () => {});
  }

  /** How many more tasks would be accepted now. */
  get room(): number {
    return this.capacity - this.unfinished;
  }

  /**
   * Rejects with `PoolFullError` when there is no room. An abort sets a flag that the task reads, and the task still
   * returns what it has: piscina's own abort would kill the worker.
   */
  async run<Kind extends TaskKind>(
    kind: Kind,
    input: TaskInput<Kind>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Kind>> {
    if (this.isClosed) throw new Error("The pool is closed");
    if (this.room <= 0) throw new PoolFullError("Every worker is busy, and the queue is full");
    const cancelled = signal && new Int32Array(new SharedArrayBuffer(4));
    const cancel = () => cancelled && Atomics.store(cancelled, 0, 1);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    this.unfinished++;
    try {
      const reply = await this.threads.run({ kind, input, cancelled });
      if ("refusal" in reply) throw new InputError(reply.refusal.code, reply.refusal.reason, reply.refusal);
      return reply.output as TaskOutput<Kind>;
    } finally {
      this.unfinished--;
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** Stops the workers at once. Unfinished tasks reject. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.threads.destroy();
  }
}
