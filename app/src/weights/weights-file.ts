import { DEFAULT_WEIGHTS, type Weights } from "stackwise/ai";
import { locating } from "stackwise/engine";
import * as z from "zod";
import { fileLabel, readText } from "../files.ts";
import { parseVersioned } from "../results/stored.ts";

const VERSION = 1;
const MAX_WEIGHTS_MEGABYTES = 4;

/** A number that is left out keeps its default, so a file outlives the adding of a parameter. */
function numbersLike<Numbers extends Record<string, number>>(defaults: Numbers) {
  const shape = Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, z.number().default(value)]));
  return z.strictObject(shape).prefault({}) as z.ZodType as z.ZodType<Numbers>;
}

const schema = z.object({
  format: z.literal("stackwise-weights"),
  version: z.literal(VERSION),
  weights: z.strictObject({
    evaluator: numbersLike(DEFAULT_WEIGHTS.evaluator),
    policy: numbersLike(DEFAULT_WEIGHTS.policy),
    search: numbersLike(DEFAULT_WEIGHTS.search),
    readsStack: z.boolean().default(DEFAULT_WEIGHTS.readsStack),
  }),
});

export async function readWeights(file: string): Promise<Weights> {
  const text = await readText(file, MAX_WEIGHTS_MEGABYTES);
  return locating({ file: fileLabel(file) }, () => parseVersioned(text, VERSION, schema).weights);
}
