/** `npm run perf-gate [-- --json | --update]`: see docs/performance.md. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { columns } from "../../app/src/format.ts";
import { type Baseline, CONFIG_FILE, readConfig, thisMachine } from "./config.ts";
import { type Measurement, measure } from "./measure.ts";
import { median } from "./median.ts";
import { carriedOver, judge, type Verdict } from "./verdicts.ts";

const { values } = parseArgs({
  options: { json: { type: "boolean" }, update: { type: "boolean" }, child: { type: "string" } },
});
const config = readConfig();

/** The compiler settles differently in each process, and that is most of the noise. */
function measureInNewProcess(only: readonly string[] | null): Record<string, Measurement> {
  const output = execFileSync(process.execPath, [process.argv[1] as string, "--child", JSON.stringify(only)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(output.toString());
}

const rounded = (value: number) => Number(value.toPrecision(4));

function update(): void {
  const runs = Array.from({ length: config.baselineProcesses }, () => measureInNewProcess(null));
  const baselineOf = (name: string, { work }: Measurement): Baseline => {
    const ratios = runs.map((run) => run[name]?.ratio ?? Number.NaN);
    const ratio = median(ratios);
    return {
      ratio: rounded(ratio),
      noise: rounded(ratios.reduce((sum, each) => sum + Math.abs(each / ratio - 1), 0) / ratios.length),
      work,
    };
  };
  const cases = Object.fromEntries(
    Object.entries(runs[0] ?? {}).map(([name, first]) => [name, baselineOf(name, first)]),
  );
  writeFileSync(CONFIG_FILE, `${JSON.stringify({ ...config, machine: thisMachine(), cases }, null, 2)}\n`);
  console.log(`Wrote a new baseline to ${CONFIG_FILE}`);
}

function check(): Verdict[] {
  const measured = measureInNewProcess(null);
  const isAtHome = config.machine === thisMachine();
  if (!isAtHome) console.error(`The baseline is from ${config.machine}, so times are held more loosely here.`);
  const limits = isAtHome ? config : carriedOver(config, measured);
  for (let attempt = 1; attempt < config.attempts; attempt++) {
    const slow = judge(measured, limits).filter(
      ({ measure, passed, limit }) => measure === "time" && !passed && limit !== null,
    );
    if (slow.length === 0) break;
    for (const [name, again] of Object.entries(measureInNewProcess(slow.map((verdict) => verdict.case)))) {
      if (again.ratio < (measured[name]?.ratio ?? 0)) measured[name] = again;
    }
  }
  return judge(measured, limits);
}

function table(verdicts: readonly Verdict[]): string {
  const figure = (value: number | null) => (value === null ? "-" : String(rounded(value)));
  const rows = verdicts.map(({ baseline, now, limit, passed, ...verdict }) => [
    verdict.case,
    verdict.measure,
    figure(baseline),
    figure(now),
    figure(limit),
    passed ? "ok" : "FAIL",
  ]);
  const failures = verdicts.filter(({ passed }) => !passed).length;
  const summary =
    failures === 0
      ? "The gate passes."
      : `${failures} over the limit. If that is intended: npm run perf-gate -- --update`;
  return [...columns([["case", "measure", "baseline", "now", "limit", "verdict"], ...rows], 2), summary].join("\n");
}

if (values.child !== undefined)
  console.log(JSON.stringify(await measure(config, JSON.parse(values.child) ?? undefined)));
else if (values.update) update();
else {
  const verdicts = check();
  const passed = verdicts.every((verdict) => verdict.passed);
  console.log(values.json ? JSON.stringify({ passed, verdicts }, null, 2) : table(verdicts));
  process.exitCode = passed ? 0 : 1;
}
