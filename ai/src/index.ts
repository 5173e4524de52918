export { type Advice, type AdvisedMove, advise } from "./advise.ts";
export { type Agent, createAgent } from "./agent.ts";
export { type AgentSpec, type Budget, LEVELS, parseAgent } from "./agent-spec.ts";
export { type DecideOptions, decide, type JudgedMove, type Verdict } from "./decide.ts";
export * from "./match/index.ts";
export * from "./pool/index.ts";
export { searchWork } from "./search/search.ts";
export { DEFAULT_WEIGHTS, type Weights } from "./weights.ts";
