import { playBatch } from "../match/batch.ts";
import { searchShard } from "../search/shards.ts";

/** Long work asks this now and then, and returns what it has once it is true. */
export type IsCancelled = () => boolean;

/** What a worker can do. A task's input and output cross threads, so they are plain data. */
export const TASKS = {
  games: playBatch,
  search: searchShard,
} satisfies Record<string, (input: never, isCancelled: IsCancelled) => unknown>;

export type TaskKind = keyof typeof TASKS;
export type TaskInput<Kind extends TaskKind> = Parameters<(typeof TASKS)[Kind]>[0];
export type TaskOutput<Kind extends TaskKind> = ReturnType<(typeof TASKS)[Kind]>;

export interface TaskMessage {
  kind: TaskKind;
  input: unknown;
  /** Shared memory, whose one cell is set to cancel. */
  cancelled: Int32Array | undefined;
}

/** A thrown error would lose its code between threads, so bad input comes back as a value. */
export type TaskReply =
  { output: unknown } | { refusal: { code: string; reason: string; file?: string; line?: number; path?: string } };
