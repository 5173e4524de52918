import { Random, type Situation } from "stackwise/engine";
import type { Budget } from "../agent-spec.ts";
import type { Weights } from "../weights.ts";
import type { Candidate } from "./candidates.ts";
import { withHolding, withoutHolding } from "./holding.ts";
import { Race, type Runner, type Standing } from "./race.ts";
import type { Scope } from "./scope.ts";
import { Simulator } from "./simulation.ts";

export interface SearchRequest {
  /** At least two. */
  readonly candidates: readonly Candidate[];
  readonly budget: Budget;
  readonly scope: Scope;
  readonly weights: Weights;
  readonly seed: number;
}

const FIRST_ROUND_SHARE = 0.45;

/** Work done by every search in this thread, for benchmarks. */
export const searchWork = { simulations: 0, nodes: 0 };

/** Information-set tree search. `shouldStop` ends it early with what it has. */
export function search(situation: Situation, request: SearchRequest, shouldStop = () => false): Standing[] {
  const { candidates } = request;
  const standings = new Search(situation, { ...request, candidates: withHolding(candidates) }, shouldStop).run();
  return withoutHolding(standings, candidates);
}

class Search {
  private readonly started = performance.now();
  private readonly random: Random;
  private readonly simulator: Simulator;
  private readonly race: Race;
  /** One for each round of the race. */
  private readonly worlds: number[] = [];
  private simulations = 0;
  private probes = 0;

  constructor(
    situation: Situation,
    private readonly request: SearchRequest,
    private readonly shouldStop: () => boolean,
  ) {
    const { candidates, scope, weights, seed } = request;
    this.random = new Random(seed);
    this.simulator = new Simulator(situation, weights, scope, this.random.next(), () => this.isLate());
    this.race = new Race(candidates, weights.search);
  }

  run(): Standing[] {
    const { race, worlds } = this;
    while (this.spent < 1 && race.running.length > 1 && !this.isLate()) {
      const world = this.random.next();
      const results = this.roundIn(world);
      if (results === null) continue;
      worlds.push(world);
      race.addRound(results, this.spent);
    }
    searchWork.simulations += this.simulations;
    searchWork.nodes += this.simulator.tree.nodes.size;
    return race.standings();
  }

  /** A result for each runner. Where simulations prove slow, the first round ends early, and those it left out drop out. */
  private roundIn(world: number): number[] | null {
    const results: number[] = [];
    for (const runner of this.race.running) {
      if (this.worlds.length === 0 && results.length > 1 && this.spent > FIRST_ROUND_SHARE) break;
      const result = this.resultOf(runner, world);
      if (result === null) return null;
      results.push(result);
    }
    return results;
  }

  /** The share of the budget that is gone. */
  private get spent(): number {
    const { budget } = this.request;
    return "ms" in budget ? (performance.now() - this.started) / budget.ms : this.simulations / budget.sims;
  }

  private isLate(): boolean {
    return this.shouldStop() || ("ms" in this.request.budget && this.spent >= 1);
  }

  /** Plays a world by the tree's choices, and now and then again with one of them changed, to see if that is better. */
  private resultOf(runner: Runner, world: number): number | null {
    const { simulator } = this;
    const candidate = this.request.candidates[runner.index] as Candidate;
    const result = simulator.run(candidate, world);
    const isDue = this.probes < this.request.weights.search.probeShare * ++this.simulations;
    const probe = isDue ? simulator.tree.nextProbe() : null;
    if (result === null || probe === null) return result;
    this.simulations++;
    this.probes++;
    const probed = simulator.run(candidate, world, probe);
    if (probed === null) return result;
    probe.edge.add(probe.node.sign * (probed - result));
    if (!probe.edge.isProven) return result;
    probe.node.adopt(probe.edge);
    this.replay(runner, candidate);
    return probed;
  }

  /** A candidate whose line has changed meets the earlier worlds again, as far as the budget goes. */
  private replay({ results }: Runner, candidate: Candidate): void {
    for (const [round, world] of this.worlds.entries()) {
      if (this.spent >= 1) return;
      this.simulations++;
      results[round] = this.simulator.run(candidate, world) ?? (results[round] as number);
    }
  }
}
