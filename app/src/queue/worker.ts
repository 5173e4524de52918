import { hostname } from "node:os";
import { type Job, UnrecoverableError, Worker } from "bullmq";
import { type BatchResult, Pool, poolExecutor } from "stackwise/ai";
import { buildName } from "../installation.ts";
import { type BatchJob, connect, QUEUE } from "./connection.ts";

/** A batch whose worker has been silent this long goes to another. Games run in threads, so a live one is never silent. */
const LOCK_MS = 5000;
const STALLED_CHECK_MS = 1000;
/** Playing a batch twice does no harm, so only one that outlives this many workers is given up. */
const MAX_STALLS = 10;

export interface QueueWorker {
  readonly threads: number;
  readonly build: string;
  /** Finishes the batches in hand, and returns how many games it played in all. */
  close(): Promise<number>;
}

/** Takes batches from the queue, one for each thread, until it is closed. */
export async function startWorker(
  url: string,
  workers: number | undefined,
  warn: (message: string) => void,
): Promise<QueueWorker> {
  const connection = await connect(url, warn);
  const pool = new Pool({ workers });
  const executor = poolExecutor(pool);
  const build = buildName();
  let games = 0;

  async function play({ data }: Job<BatchJob>): Promise<BatchResult> {
    if (data.build !== build) {
      const refusal = `the worker on ${hostname()} is stackwise ${build}, and refuses a job from ${data.build}`;
      warn(refusal);
      throw new UnrecoverableError(refusal);
    }
    const result = await executor.play(data.batch);
    games += result.rounds.flat().length;
    return result;
  }

  const worker = new Worker(QUEUE, play, {
    connection,
    concurrency: pool.workers,
    lockDuration: LOCK_MS,
    stalledInterval: STALLED_CHECK_MS,
    maxStalledCount: MAX_STALLS,
  });
  worker.on("error", ({ message }) => connection.status === "ready" && warn(message));
  await worker.waitUntilReady();
  return {
    threads: pool.workers,
    build,
    async close() {
      await worker.close(connection.status !== "ready");
      await executor.close();
      connection.disconnect();
      return games;
    },
  };
}
