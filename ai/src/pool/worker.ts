import { InputError } from "stackwise/engine";
import { type IsCancelled, TASKS, type TaskMessage, type TaskReply } from "./tasks.ts";

export default function runTask({ kind, input, cancelled }: TaskMessage): TaskReply {
  const task = TASKS[kind] as (input: unknown, isCancelled: IsCancelled) => unknown;
  try {
    return { output: task(input, () => cancelled !== undefined && Atomics.load(cancelled, 0) === 1) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, reason, file, line, path } = error;
    return { refusal: { code, reason, file, line, path } };
  }
}
