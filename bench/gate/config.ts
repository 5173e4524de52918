import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { locating, parseInput, parseJson } from "stackwise/engine";
import * as z from "zod";

export const CONFIG_FILE = "perf-gate.config.json";

const share = z.number().min(0).max(2);

const baseline = z.strictObject({
  /** Its time, as a multiple of the calibration task's. */
  ratio: z.number().positive(),
  /** How far the processes that measured the baseline were from it, as a share. */
  noise: z.number().min(0),
  work: z.record(z.string(), z.int().min(0)),
});

const schema = z.strictObject({
  warmUpMs: z.number().positive(),
  /** Each round times every case, between two timings of the calibration task. */
  rounds: z.int().min(1),
  msPerRound: z.number().positive(),
  /** A case over its limit is measured again, in a new process, up to this many times in all. */
  attempts: z.int().min(1),
  baselineProcesses: z.int().min(3),
  /** The margin is this many times the noise, kept within the least and the most. */
  margin: z.strictObject({ timesNoise: z.number().min(0), least: share, most: share }),
  /** A wider margin for cases that wait on another thread. */
  marginByCase: z.record(z.string(), share),
  /** By counter, with `default` for the others. */
  workTolerance: z.object({ default: share }).catchall(share),
  /** Where the baseline was measured. */
  machine: z.string(),
  cases: z.record(z.string(), baseline),
});

export type Config = z.infer<typeof schema>;
export type Baseline = z.infer<typeof baseline>;

export const readConfig = (): Config =>
  locating({ file: CONFIG_FILE }, () => parseInput(schema, parseJson(readFileSync(CONFIG_FILE, "utf8"))));

/** A virtual machine's processor name hides its generation, which Linux tells. */
export function thisMachine(): string {
  const info = existsSync("/proc/cpuinfo") ? readFileSync("/proc/cpuinfo", "utf8") : "";
  const generation = /cpu family\s*: (\d+)\s+model\s*: (\d+)/.exec(info)?.slice(1).join("/");
  return [cpus()[0]?.model.trim(), generation, `Node ${process.versions.node.split(".")[0]}`]
    .filter(Boolean)
    .join(", ");
}
