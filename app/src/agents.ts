import { type AgentSpec, parseAgent } from "stackwise/ai";

/** An agent as the command line names it, with all that a worker needs to create it. */
export async function loadAgent(text: string): Promise<AgentSpec> {
  const spec = parseAgent(text);
  if (spec.weightsFile === undefined) return spec;
  const { readWeights } = await import("./weights/weights-file.ts");
  return { ...spec, weights: await readWeights(spec.weightsFile) };
}
