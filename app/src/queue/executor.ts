import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Batch, BatchResult, Executor } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import { buildName } from "../installation.ts";
import { type BatchJob, connect, QUEUE } from "./connection.ts";

const BATCH_MS = 500;
const POLL_MS = 100;
const SPARE_BATCHES = 4;
const PATIENCE_MS = 3000;
/** For what a run that was killed leaves behind. */
const KEEP_FINISHED = { age: 3600 };

/**
 * Plays batches on `stackwise worker` processes. It asks after each job rather than listening for events, so a lost
 * connection misses nothing, and a job that Redis lost is sent again.
 */
export async function queueExecutor(url: string, warn: (message: string) => void): Promise<Executor> {
  const connection = await connect(url, warn);
  // Every result is also copied to the stream of events, which nothing here reads.
  const queue = new Queue<BatchJob, BatchResult>(QUEUE, { connection, streams: { events: { maxLen: 1 } } });
  queue.on("error", () => {});
  await queue.waitUntilReady();
  const build = buildName();
  const unfinished = new Set<string>();
  let busyThreads = 0;

  const notice = setTimeout(() => warn("Waiting for a worker: start `stackwise worker --queue URL`"), PATIENCE_MS);

  async function forget(jobId: string): Promise<void> {
    unfinished.delete(jobId);
    await queue.remove(jobId);
  }

  async function play(batch: Batch, signal?: AbortSignal): Promise<BatchResult> {
    const jobId = randomUUID();
    unfinished.add(jobId);
    for (let state = "unknown"; ; state = await queue.getJobState(jobId)) {
      signal?.throwIfAborted();
      if (state === "unknown")
        await queue.add(
          "games",
          { build, batch },
          { jobId, removeOnComplete: KEEP_FINISHED, removeOnFail: KEEP_FINISHED },
        );
      else if (state !== "waiting") clearTimeout(notice);
      const job = state === "completed" || state === "failed" ? await queue.getJob(jobId) : undefined;
      if (job) {
        await forget(jobId);
        if (state === "failed") throw new InputError("job-refused", `--queue: ${job.failedReason}`);
        busyThreads = await queue.getActiveCount();
        return job.returnvalue;
      }
      await sleep(POLL_MS, undefined, { signal });
    }
  }

  return {
    /** Always more than the workers have taken, so that it grows to meet however many there are. */
    get width() {
      return 2 * busyThreads + SPARE_BATCHES;
    },
    batchMs: BATCH_MS,
    play,
    async close() {
      clearTimeout(notice);
      if (connection.status === "ready") await Promise.allSettled([...unfinished].map(forget));
      await queue.close();
      connection.disconnect();
    },
  };
}
