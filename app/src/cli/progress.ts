import { Presets, SingleBar } from "cli-progress";
import { printable } from "./output.ts";

export interface Progress {
  /** `note` stands after the bar: a running score, say. */
  update(done: number, total: number, note?: string): void;
}

/** Shows a bar on standard error while `work` runs, if that is a terminal, and clears it however the work ends. */
export async function withProgress<Result>(
  label: string,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const format = "{label} {bar} {percentage}% {note}";
  const bar = new SingleBar(
    { format, stream: process.stderr, clearOnComplete: true, barsize: 30, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(1, 0, { label: printable(label), note: "" });
  try {
    return await work({
      update(done, total, note = "") {
        bar.setTotal(total);
        bar.update(done, { note: printable(note) });
      },
    });
  } finally {
    bar.stop();
  }
}
