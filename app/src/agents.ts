import { type AgentSpec, parseAgent } from "stackwise/ai";

/** An agent as the command line names it, with all that a worker needs to create it. */
export async function loadAgent(text: string): Promise<AgentSpec> {
  return parseAgent(text);
}
