import type { Candidate } from "./candidates.ts";

/** What an answer gains in one world spreads about this much, until probes say otherwise. */
const USUAL_SPREAD = 0.1;
const PRIOR_PROBES = 2;

/** One world in thirty favours any answer by luck, so a few must agree, by this many standard errors. */
const LEAST_PROBES = 3;
const PROOF = 2.5;

/** An answer at a node, and what it has gained over the node's choice in worlds that were played both ways. */
export class Edge {
  private probes = 0;
  private sum = 0;
  private squares = 0;

  constructor(readonly candidate: Candidate) {}

  add(gain: number): void {
    this.probes++;
    this.sum += gain;
    this.squares += gain * gain;
  }

  /** The most that it might plausibly gain. */
  get hope(): number {
    return this.gain + this.error;
  }

  get isProven(): boolean {
    return this.probes >= LEAST_PROBES && this.gain > PROOF * this.error;
  }

  private get gain(): number {
    return this.sum / (this.probes + 1) - this.candidate.handicap;
  }

  private get error(): number {
    const { probes } = this;
    const deviations = this.squares - this.sum ** 2 / Math.max(1, probes);
    return Math.sqrt((deviations + PRIOR_PROBES * USUAL_SPREAD ** 2) / (probes + PRIOR_PROBES) / (probes + 1));
  }
}
