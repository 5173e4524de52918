import { DEFAULT_WEIGHTS, FEATURES, type Weights } from "stackwise/ai";
import { locating } from "stackwise/engine";
import * as z from "zod";
import { fileLabel, readText } from "../files.ts";
import { parseVersioned } from "../stored.ts";

/** An unknown name is an error, so dropping or renaming one needs a new version: see `docs/formats.md`. */
const VERSION = 1;
const MAX_WEIGHTS_MEGABYTES = 4;

/** A number that is left out keeps its default, so a file outlives the adding of a parameter. */
function numbersLike<Numbers extends Record<string, number>>(defaults: Numbers) {
  const shape = Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, z.number().default(value)]));
  return z.strictObject(shape).prefault({}) as z.ZodType as z.ZodType<Numbers>;
}

const FORMAT = "stackwise-weights";

const byUnit = z.array(z.number());
const columns = z.partialRecord(z.enum(FEATURES), byUnit);

const network = z
  .strictObject({ bias: byUnit, output: byUnit, mover: columns, waiter: columns })
  .refine(
    ({ bias, output, mover, waiter }) =>
      [output, ...Object.values(mover), ...Object.values(waiter)].every(({ length }) => length === bias.length),
    "every list must be as long as bias",
  );

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  weights: z.strictObject({
    evaluator: z.partialRecord(z.enum(FEATURES), z.number()).optional(),
    network: network.nullable().optional(),
    policy: numbersLike(DEFAULT_WEIGHTS.policy),
    search: numbersLike(DEFAULT_WEIGHTS.search),
    readsStack: z.boolean().default(DEFAULT_WEIGHTS.readsStack),
  }),
});

export async function readWeights(file: string): Promise<Weights> {
  const text = await readText(file, MAX_WEIGHTS_MEGABYTES);
  const { evaluator, network, ...rest } = locating(
    { file: fileLabel(file) },
    () => parseVersioned(text, VERSION, schema).weights,
  );
  // An evaluator that comes with its network, or with none, is a whole model: a feature added since has no part in it.
  const isWhole = evaluator !== undefined && network !== undefined;
  return {
    evaluator: isWhole ? evaluator : { ...DEFAULT_WEIGHTS.evaluator, ...evaluator },
    network: network === undefined ? DEFAULT_WEIGHTS.network : network,
    ...rest,
  };
}

/** Each list of numbers is kept to a line. */
export function weightsFileText(weights: Weights): string {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, weights }, null, 2);
  return `${text.replace(/\[[^\]]*\]/g, (list) => list.replace(/\s/g, ""))}\n`;
}
