import { once } from "node:events";
import { Redis } from "ioredis";
import type { Batch } from "stackwise/ai";
import { InputError } from "stackwise/engine";

export const QUEUE = "stackwise";

export interface BatchJob {
  build: string;
  batch: Batch;
}

const CONNECT_MS = 10_000;
const RECONNECT_MS = 500;

/** Fails at once if the server cannot be reached. A connection that is lost later is tried until it is back. */
export async function connect(url: string, warn: (message: string) => void): Promise<Redis> {
  const { protocol = "", host = "" } = URL.parse(url) ?? {};
  // Messages give the host alone, since the URL may hold a password.
  if (!["redis:", "rediss:"].includes(protocol) || host === "")
    throw new InputError("invalid-option", "--queue: expected redis://HOST:PORT, or rediss:// for TLS");
  let state: "starting" | "up" | "lost" = "starting";
  const redis = new Redis(url, {
    password: process.env.STACKWISE_REDIS_PASSWORD,
    maxRetriesPerRequest: null,
    retryStrategy: () => (state === "starting" ? null : RECONNECT_MS),
  });
  try {
    await once(redis, "ready", { signal: AbortSignal.timeout(CONNECT_MS) });
  } catch (error) {
    redis.on("error", () => {}).disconnect();
    const { name, message, code } = error as NodeJS.ErrnoException;
    const cause = name === "AbortError" ? "no answer" : message || code;
    throw new InputError("queue-unreachable", `--queue: cannot use Redis at ${host}: ${cause}`);
  }
  state = "up";
  redis.on("error", () => {});
  redis.on("ready", () => {
    state = "up";
  });
  redis.on("reconnecting", () => {
    if (state === "up") warn(`Lost Redis at ${host}; trying again`);
    state = "lost";
  });
  return redis;
}
