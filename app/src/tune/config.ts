import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { TUNABLES } from "stackwise/ai";
import { locating } from "stackwise/engine";
import * as z from "zod";
import { bundledDeck } from "../decks/bundled.ts";
import { fileLabel, readText } from "../files.ts";
import { parseVersioned } from "../stored.ts";

const VERSION = 1;
const MAX_CONFIG_MEGABYTES = 1;

const upTo = (most: number) => z.int().min(1).max(most);
const share = z.number().positive().max(1);
const decks = z.array(z.string().min(1)).min(1);
const agent = z
  .string()
  .refine((text) => !/^random|weights=/i.test(text.trim()), "must be an agent that uses weights, and name no file");

const fit = z.strictObject({
  agent: agent.default("playout"),
  games: upTo(100_000_000).default(20_000),
  heldOutGames: upTo(20_000).default(2000),
  units: z.int().min(0).max(256).default(16),
  lambda: z.number().min(0).max(1).default(0.7),
  rate: share.default(0.002),
  export: z.boolean().default(false),
});

const spsa = z
  .strictObject({
    agent: agent.default("greedy"),
    parameters: z
      .array(z.enum(Object.keys(TUNABLES)))
      .min(1)
      .refine((names) => new Set(names).size === names.length, "names a parameter twice"),
    iterations: upTo(10_000).default(200),
    pairs: upTo(10_000).default(16),
    perturbation: share.default(0.2),
    rate: share.default(0.02),
  })
  .refine(
    ({ agent, parameters }) =>
      !/^(greedy|playout)/i.test(agent.trim()) || parameters.every((name) => TUNABLES[name]?.group === "policy"),
    { path: ["agent"], error: "this agent does not search, so it cannot tune a search parameter" },
  );

const check = z.strictObject({
  agent: agent.optional(),
  games: z.int().min(0).max(1_000_000).default(1000),
});

const schema = z
  .strictObject({
    version: z.literal(VERSION),
    seed: z.int().min(0).default(1),
    decks,
    heldOut: decks,
    byFolder: z.boolean().default(false),
    skipUnplayable: z.boolean().default(false),
    start: z.string().min(1).optional(),
    fit: fit.optional(),
    spsa: spsa.optional(),
    check: check.prefault({}),
  })
  .refine(({ fit, spsa }) => fit || spsa, 'give "fit", "spsa" or both');

export type Config = z.infer<typeof schema>;

/** Its paths are relative to the file. */
export async function readConfig(file: string): Promise<Config> {
  const text = await readText(file, MAX_CONFIG_MEGABYTES);
  const config = locating({ file: fileLabel(file) }, () => parseVersioned(text, VERSION, schema));
  const beside = (path: string) => (isAbsolute(path) ? path : join(dirname(file), path));
  const source = (deck: string) => (bundledDeck(deck) && !existsSync(beside(deck)) ? deck : beside(deck));
  return {
    ...config,
    decks: config.decks.map(source),
    heldOut: config.heldOut.map(source),
    start: config.start && beside(config.start),
  };
}
