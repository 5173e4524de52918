import { type Player, Random } from "stackwise/engine";
import type { AgentSpec } from "./agent-spec.ts";

export type Agent = Player;

/** An agent for one game. The same spec, seed and stream give the same moves. */
export function createAgent(_spec: AgentSpec, seed: number, stream = 0): Agent {
  const random = new Random(seed, ~stream);
  return { choose: (view, decision) => view.randomAnswer(decision, random) };
}
