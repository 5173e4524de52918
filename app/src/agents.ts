import { type AgentSpec, parseAgent } from "stackwise/ai";
import { InputError } from "stackwise/engine";

const BOT = /^\s*exec:(.*)/is;

/** An agent as the command line names it, with all that a worker needs to create it. */
export async function loadAgent(text: string): Promise<AgentSpec> {
  if (BOT.test(text)) throw new InputError("invalid", "a bot plays only in match, tournament and compare");
  const spec = parseAgent(text);
  if (spec.weightsFile === undefined) return spec;
  const { readWeights } = await import("./weights/weights-file.ts");
  return { ...spec, weights: await readWeights(spec.weightsFile) };
}

/** The same, or else a bot: `exec:COMMAND`. */
export async function loadAgentOrBot(text: string): Promise<AgentSpec> {
  const command = BOT.exec(text)?.[1]?.trim();
  if (command === "") throw new InputError("invalid", "exec: needs a command, as in exec:./bot");
  return command === undefined ? loadAgent(text) : { name: text.trim(), kind: "bot", command };
}
