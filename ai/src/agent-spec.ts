import { InputError } from "stackwise/engine";
import type { Weights } from "./weights.ts";

/** How much a search may do for one decision. Simulations reproduce; a clock does not. */
export type Budget = { readonly sims: number } | { readonly ms: number };

/** An agent as plain JSON, which can be sent to a worker or stored with a result. */
export interface AgentSpec {
  /** As it was written. */
  readonly name: string;
  readonly kind: "random" | "playout" | "greedy" | "search" | "bot";
  /** Of a bot, for the caller to run. `parseAgent` never gives one. */
  readonly command?: string;
  readonly budget?: Budget;
  /** The file named by `weights=`, for the caller to load into `weights`. */
  readonly weightsFile?: string;
  readonly weights?: Weights;
}

export const LEVELS = { easy: 12, medium: 36, hard: 200, expert: 1600 } as const;

export const MOST_SIMULATIONS = 10_000_000;
export const MOST_MILLISECONDS = 600_000;

const DEFAULT_SIMULATIONS = 200;

const FORMS = `random, playout, greedy, ${Object.keys(LEVELS).join(", ")}, search:sims=N or search:ms=N`;

/** Reads `greedy`, `hard`, `search:sims=200`, `search:ms=50,weights=FILE` and the like. */
export function parseAgent(text: string): AgentSpec {
  const refuse = (reason: string) => new InputError("invalid", `agent "${text}": ${reason}`);
  const [, word = "", rest = ""] = /^([^:,]*)[:,]?(.*)$/s.exec(text.trim()) ?? [];
  const kind = word.toLowerCase();
  const settings = new Map(
    rest === ""
      ? []
      : rest.split(",").map((setting) => setting.trim().split(/=(.*)/s, 2) as [string, string | undefined]),
  );

  const number = (key: string, most: number): number | undefined => {
    if (!settings.has(key)) return undefined;
    const value = Number(settings.get(key));
    if (!Number.isInteger(value) || value < 1 || value > most)
      throw refuse(`${key} must be a whole number from 1 to ${most}`);
    return value;
  };
  const allowed = kind === "search" ? ["sims", "ms", "weights"] : kind === "random" ? [] : ["weights"];
  const isKnown = ["random", "playout", "greedy", "search"].includes(kind) || Object.hasOwn(LEVELS, kind);
  if (!isKnown) throw refuse(`expected ${FORMS}`);
  for (const key of settings.keys()) if (!allowed.includes(key)) throw refuse(`${kind} has no setting "${key}"`);
  if (settings.has("weights") && !settings.get("weights")) throw refuse("weights needs a file");

  const common = { name: text.trim(), ...(settings.has("weights") && { weightsFile: settings.get("weights") }) };
  if (kind === "random" || kind === "playout" || kind === "greedy") return { ...common, kind };
  if (kind !== "search") return { ...common, kind: "search", budget: { sims: LEVELS[kind as keyof typeof LEVELS] } };
  const [sims, ms] = [number("sims", MOST_SIMULATIONS), number("ms", MOST_MILLISECONDS)];
  if (sims !== undefined && ms !== undefined) throw refuse("give sims or ms, not both");
  return { ...common, kind, budget: ms === undefined ? { sims: sims ?? DEFAULT_SIMULATIONS } : { ms } };
}
