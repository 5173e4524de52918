import {
  answerLabel,
  type Decision,
  defaultAnswer,
  type Game,
  packSituation,
  Random,
  Sampler,
  type SeatView,
  type Situation,
} from "stackwise/engine";
import { createAgent } from "./agent.ts";
import type { AgentSpec } from "./agent-spec.ts";
import { winProbability } from "./eval/index.ts";
import { FollowThrough } from "./follow-through.ts";
import { Breadth, type Plan, type RankedAnswer, rankAnswers } from "./policy/index.ts";
import { type Pool, PoolFullError } from "./pool/index.ts";
import { guessPools } from "./search/guess.ts";
import { Preparation } from "./search/preparation.ts";
import type { Standing } from "./search/race.ts";
import type { SearchRequest } from "./search/search.ts";
import { mergeStandings, type Shard, searchShard, splitBudget, wallClock } from "./search/shards.ts";
import { DEFAULT_WEIGHTS } from "./weights.ts";

export interface DecideOptions {
  readonly seed?: number | undefined;
  /** Spreads a search over its workers. Without one, the search runs in this thread. */
  readonly pool?: Pick<Pool, "workers" | "room" | "run"> | undefined;
  /** The best move so far is returned by then. */
  readonly deadlineMs?: number | undefined;
  /** Ends the search early. */
  readonly signal?: AbortSignal | undefined;
  /** Awaited between pieces of the work in this thread, to let other work in. The view must not be used meanwhile. */
  readonly pause?: (() => Promise<void>) | undefined;
}

export interface JudgedMove extends Plan {
  readonly label: string;
  /** The mean of its simulations; with none, the evaluator's view of the position as it stands. */
  readonly winProbability: number;
  readonly visits: number;
  readonly reasons: readonly string[];
}

/** Best first: the first is the move to make. */
export type Verdict = readonly [JudgedMove, ...JudgedMove[]];

const LISTED_WITHOUT_SEARCH = 6;

/** Workers stop this long before a deadline, so that their results are back in time. */
const RETURN_TRIP_MS = 3;

/** What an agent would do at a decision, and what it thinks of the alternatives. */
export async function decide(
  view: SeatView,
  decision: Decision,
  agent: AgentSpec,
  options: DecideOptions = {},
): Promise<Verdict> {
  const deadline = wallClock() + (options.deadlineMs ?? Number.POSITIVE_INFINITY);
  const { weights = DEFAULT_WEIGHTS, budget } = agent;
  const situation = view.situation(decision);
  const game = view.look();
  const asItStands = winProbability(game, view.seat, weights);
  const preparation = budget && new Preparation(game, decision, budget, weights, options.deadlineMs);
  const ranked = await (preparation ? prepared(preparation, options) : unsearched(view, decision, agent, options));
  const labelOf = labeller(game, situation, decision);
  const moves: Omit<JudgedMove, "visits" | "winProbability">[] = [];
  for (const candidate of ranked) {
    if (options.pause) await options.pause();
    // Reasons are worked out when read.
    const { answer, followUps, reasons } = candidate;
    moves.push({ answer, followUps, reasons, label: labelOf(candidate) });
  }

  const request = ranked.length > 1 && preparation?.request(ranked, options.seed ?? 0);
  const standings = request ? await searchInShards(situation, request, deadline, options) : [];
  const judged = mergeStandings(standings, moves.length).map(({ index, visits, mean }) => ({
    ...moves[index],
    visits,
    winProbability: visits > 0 ? mean : asItStands,
  }));
  return judged as unknown as Verdict;
}

function unsearched(view: SeatView, decision: Decision, agent: AgentSpec, { seed = 0 }: DecideOptions): RankedAnswer[] {
  if (agent.kind === "greedy")
    return rankAnswers(view.look(), decision, agent.weights ?? DEFAULT_WEIGHTS, LISTED_WITHOUT_SEARCH);
  return [{ answer: createAgent(agent, seed).choose(view, decision), followUps: [], score: 0, reasons: [] }];
}

async function prepared(preparation: Preparation, { pause, signal }: DecideOptions): Promise<RankedAnswer[]> {
  while (!signal?.aborted && preparation.lookForWin()) if (pause) await pause();
  if (pause) await pause();
  return preparation.rank(Breadth.All);
}

async function searchInShards(
  situation: Situation,
  request: SearchRequest,
  deadline: number,
  { pool, signal }: DecideOptions,
): Promise<Standing[][]> {
  const seeds = new Random(request.seed);
  const common = { ...request, situation: packSituation(situation), deadline: deadline - RETURN_TRIP_MS };
  const shards = splitBudget(request.budget, pool?.workers ?? 1).map(
    (budget): Shard => ({ ...common, budget, seed: seeds.next() }),
  );
  if (pool === undefined) return shards.map((shard) => searchShard(shard, () => signal?.aborted === true));
  if (pool.room < shards.length) throw new PoolFullError("Every worker is busy, and the queue is full");

  const finished: Standing[][] = shards.map(() => []);
  const all = Promise.all(
    shards.map(async (shard, index) => finished.splice(index, 1, await pool.run("search", shard, signal))),
  );
  if (deadline === Number.POSITIVE_INFINITY) await all;
  else await untilDeadline(all, deadline);
  return [...finished];
}

/** Shards that still wait behind other work at the deadline are left out, and so is one whose worker died. */
function untilDeadline(work: Promise<unknown>, deadline: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.max(0, deadline - wallClock()));
    const done = () => {
      clearTimeout(timer);
      resolve();
    };
    work.then(done, done);
  });
}

/** The follow-ups only have words in the decisions that they answer, so a move is rehearsed in a guessed world. */
function labeller(game: Game, situation: Situation, decision: Decision): (plan: Plan) => string {
  let sampler: Sampler | undefined;
  return (plan) => {
    const label = answerLabel(game, decision, plan.answer, { viewer: decision.seat });
    if (plan.followUps.length === 0) return label;
    sampler ??= new Sampler(situation, guessPools(situation, new Random()), new Random());
    return [label, ...rehearse(sampler, plan)].join(", ");
  };
}

function rehearse(sampler: Sampler, plan: Plan): string[] {
  const details: string[] = [];
  const move = new FollowThrough();
  let started = false;
  sampler.enter({
    choose(world, asked) {
      const answer = started ? move.next(world, asked) : move.start(asked, plan);
      if (started && answer !== null) details.push(followUpLabel(world, asked, answer));
      started = true;
      return answer ?? defaultAnswer(world, asked);
    },
  });
  return details;
}

function followUpLabel(game: Game, decision: Decision, answer: readonly number[]): string {
  const words = answerLabel(game, decision, answer, { viewer: decision.seat });
  if (decision.kind === "confirm") return `${answer[0] ? "with" : "without"} ${decision.name ?? "the option"}`;
  if (decision.kind !== "pick") return words;
  return decision.purpose === "target" ? `targeting ${words}` : `${decision.effect?.kind ?? "choose"} ${words}`;
}
