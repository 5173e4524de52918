export type { Batch, BatchResult } from "./batch.ts";
export {
  type Comparison,
  type ComparisonResult,
  compareDecks,
  comparisonRun,
  type Difference,
  Differences,
} from "./compare.ts";
export { type Executor, poolExecutor, threadExecutor } from "./executor.ts";
export { boardedDecks, type FieldRules } from "./field.ts";
export { GOLDFISH_AGENT, GOLDFISH_DECK } from "./goldfish.ts";
export { type DeckInsight, InsightReader, type Insights, type WinRate } from "./insights.ts";
export { type Interval, PairedScore, roundsForMargin } from "./interval.ts";
export { CardIndex, packPairings, unpackPairings } from "./pack.ts";
export { type Both, both, decksIn, MAX_ROUNDS, type MatchDeck, type Pairing, type Side } from "./pairing.ts";
export { type GameRecord, isFinished, type Round, scoreOf } from "./record.ts";
export {
  Conceded,
  dealReplay,
  type Replay,
  ReplayDiverged,
  type ReplayStart,
  replayOf,
  startReplay,
} from "./replay.ts";
export * from "./run.ts";
export { type Leg, type PlayedRound, playLegs } from "./schedule.ts";
export { Forfeit, type TableHooks } from "./table.ts";
export { Tally, type Totals } from "./tally.ts";
export * from "./tournament.ts";
