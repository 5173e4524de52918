export { type Agent, createAgent } from "./agent.ts";
export { type AgentSpec, type Budget, LEVELS, parseAgent } from "./agent-spec.ts";
export * from "./match/index.ts";
export * from "./pool/index.ts";
