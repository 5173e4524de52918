import { type AgentSpec, createAgent, parseAgent } from "stackwise/ai";
import type { Seating } from "stackwise/engine";

/** A puzzle's players: the agent under test, `hard` for a second AI seat, and `greedy` for a scripted seat's open decisions. */
export function puzzleSeating(tested: AgentSpec, seed: number): Seating {
  const specs = { tested, opponent: parseAgent("hard"), scripted: parseAgent("greedy") };
  return (role, seat) => createAgent(specs[role], seed, seat);
}
