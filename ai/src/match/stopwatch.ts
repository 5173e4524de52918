import type { Answer, Decision, Player, SeatView } from "stackwise/engine";

/** Reading the clock twice would be a large part of a decision that takes less than this. */
const CHEAP_MS = 0.02;
const DECISIONS_TO_JUDGE = 200;
const CHEAP_SAMPLE_EVERY = 61;

/** Stands in for one side's player, game after game, and times it: every decision, or a sample if it is cheap. */
export class Stopwatch implements Player {
  simulates: boolean | undefined;
  decisions = 0;
  ms = 0;
  private player: Player | undefined;
  private earlierDecisions = 0;
  private earlierMs = 0;
  private every = 1;
  private untilSample = 1;

  start(player: Player): this {
    this.player = player;
    this.simulates = player.simulates;
    this.earlierDecisions += this.decisions;
    this.earlierMs += this.ms;
    this.decisions = this.ms = 0;
    return this;
  }

  choose(view: SeatView, decision: Decision): Answer {
    const player = this.player as Player;
    this.decisions++;
    if (--this.untilSample > 0) return player.choose(view, decision);
    const started = performance.now();
    const answer = player.choose(view, decision);
    this.ms += (performance.now() - started) * this.every;
    const cheap = this.earlierDecisions >= DECISIONS_TO_JUDGE && this.earlierMs < this.earlierDecisions * CHEAP_MS;
    this.untilSample = this.every = cheap ? CHEAP_SAMPLE_EVERY : 1;
    return answer;
  }
}
