import { Bench } from "tinybench";

/** Each call does the same work. */
export type Case = () => unknown;

/** Long enough for the clock, and short enough that many samples pass without the thread being put aside. */
const SAMPLE_MS = 0.25;

/** Noise only ever adds time, so a low quantile says more about the code than the mean does. */
const QUANTILE = 0.1;

/** A case repeated enough times to make one sample. */
export interface Timed {
  readonly sample: Case;
  readonly repeats: number;
}

/** Runs a case until it is compiled, and sizes its samples. */
export async function warmUp(run: Case, milliseconds: number): Promise<Timed> {
  const isAsync = run() instanceof Promise;
  const repeated = (repeats: number): Case =>
    isAsync
      ? run
      : () => {
          for (let left = repeats; left > 0; left--) run();
        };
  const once = await secondsEach({ sample: repeated(1), repeats: 1 }, milliseconds / 2);
  const repeats = isAsync ? 1 : Math.max(1, Math.round(SAMPLE_MS / 1000 / Math.max(once, 1e-8)));
  const timed = { sample: repeated(repeats), repeats };
  await secondsEach(timed, milliseconds / 2);
  return timed;
}

export async function secondsEach({ sample, repeats }: Timed, milliseconds: number): Promise<number> {
  const bench = new Bench({ time: milliseconds, iterations: 3, warmup: false, retainSamples: true, throws: true });
  const [task] = await bench.add("case", sample).run();
  const samples = (task && "latency" in task.result && task.result.latency.samples) || [];
  return (samples[Math.floor(QUANTILE * samples.length)] ?? Number.NaN) / 1000 / repeats;
}
