import type { Baseline, Config } from "./config.ts";
import type { Measurement } from "./measure.ts";
import { median } from "./median.ts";

export interface Verdict {
  case: string;
  /** `"time"`, or the name of a counter. */
  measure: string;
  baseline: number | null;
  now: number | null;
  limit: number | null;
  passed: boolean;
}

function timeLimit(name: string, { ratio, noise }: Baseline, { margin, marginByCase }: Config): number {
  return ratio * (1 + (marginByCase[name] ?? Math.min(margin.most, Math.max(margin.least, margin.timesNoise * noise))));
}

/** Fewer cache hits is more work, so that counter has a floor where the others have a ceiling. */
const isFloor = (counter: string) => counter.endsWith("Hits");

function workVerdict(name: string, counter: string, baseline: number, now: number, { workTolerance }: Config): Verdict {
  const tolerance = workTolerance[counter] ?? workTolerance.default;
  const limit = isFloor(counter) ? Math.ceil(baseline * (1 - tolerance)) : Math.floor(baseline * (1 + tolerance));
  return { case: name, measure: counter, baseline, now, limit, passed: isFloor(counter) ? now >= limit : now <= limit };
}

/** On another processor every ratio shifts, up to this much. */
const MOST_SHIFT = 2;

/** For a baseline from another machine: each case is held against how the others moved, with the widest margin. */
export function carriedOver(config: Config, measured: Record<string, Measurement>): Config {
  const baselines = Object.entries(config.cases);
  const shift = Math.min(
    MOST_SHIFT,
    median(baselines.map(([name, { ratio }]) => (measured[name]?.ratio ?? ratio) / ratio)),
  );
  const cases = Object.fromEntries(
    baselines.map(([name, baseline]) => [name, { ...baseline, ratio: baseline.ratio * Math.max(1, shift) }]),
  );
  return { ...config, cases, margin: { ...config.margin, least: config.margin.most } };
}

/** A case with no baseline fails, and so does a baseline with no case. */
export function judge(measured: Record<string, Measurement>, config: Config): Verdict[] {
  return Object.keys({ ...measured, ...config.cases }).flatMap((name): Verdict[] => {
    const [now, baseline] = [measured[name], config.cases[name]];
    if (!now || !baseline)
      return [
        {
          case: name,
          measure: "time",
          baseline: baseline?.ratio ?? null,
          now: now?.ratio ?? null,
          limit: null,
          passed: false,
        },
      ];
    const limit = timeLimit(name, baseline, config);
    return [
      { case: name, measure: "time", baseline: baseline.ratio, now: now.ratio, limit, passed: now.ratio <= limit },
      ...Object.keys({ ...baseline.work, ...now.work }).map((counter) =>
        workVerdict(name, counter, baseline.work[counter] ?? 0, now.work[counter] ?? 0, config),
      ),
    ];
  });
}
