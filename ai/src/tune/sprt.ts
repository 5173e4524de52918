import type { Executor } from "../match/executor.ts";
import type { Interval } from "../match/interval.ts";
import { scoreOf } from "../match/record.ts";
import { playLegs } from "../match/schedule.ts";
import { Tally, type Totals } from "../match/tally.ts";
import { countEnding, type Deals, type Endings, legsOf, noEndings } from "./deals.ts";
import { eloOf, logLikelihoodRatio, type Pentanomial, ratioBounds } from "./likelihood.ts";

export interface Hypotheses {
  /** A's lead under the first hypothesis and the second, in normalised Elo. */
  elo: Interval;
  /** The chance of wrongly accepting the second, and the first. */
  alpha: number;
  beta: number;
}

export const DEFAULT_HYPOTHESES: Hypotheses = { elo: [0, 20], alpha: 0.05, beta: 0.05 };

export interface Sprt extends Deals {
  hypotheses: Hypotheses;
  /** The most games to play, rounded up to whole pairs. */
  games: number;
  /** Plays them all, whatever the ratio. */
  fixedLength?: boolean | undefined;
  /** Ends the test after the next pair, with what it has. */
  signal?: AbortSignal | undefined;
}

export interface SprtResult
  extends Endings,
    Pick<Totals, "wins" | "score" | "interval" | "msPerDecision" | "signature"> {
  verdict: "H0" | "H1" | "undecided";
  llr: number;
  bounds: Interval;
  /** A pair with an error in either game is not among them. */
  pentanomial: Pentanomial;
  elo: number;
  eloInterval: Interval;
  /** One for each group of decks. */
  groups: Pick<Totals, "games" | "score" | "interval">[];
}

/** Plays pairs of games, each a new deal from both sides, until the ratio crosses a bound. Pairs count in their order. */
export async function playSprt(
  executor: Executor,
  test: Sprt,
  onPair?: (result: SprtResult) => void,
): Promise<SprtResult> {
  const tally = new Tally();
  const groupTallies = test.decks.map(() => new Tally());
  const endings = noEndings();
  const pentanomial: Pentanomial = [0, 0, 0, 0, 0];
  const bounds = ratioBounds(test.hypotheses.alpha, test.hypotheses.beta);

  function standing(): SprtResult {
    const { wins, score, interval, msPerDecision, signature } = tally.totals();
    const llr = logLikelihoodRatio(pentanomial, test.hypotheses.elo);
    const verdict = llr >= bounds[1] ? "H1" : llr <= bounds[0] ? "H0" : "undecided";
    const rating = { elo: eloOf(score), eloInterval: interval.map(eloOf) as Interval };
    return {
      verdict,
      llr,
      bounds,
      pentanomial,
      ...endings,
      wins,
      score,
      interval,
      ...rating,
      msPerDecision,
      signature,
      groups: groupTallies
        .map((group) => group.totals())
        .map(({ games, score, interval }) => ({ games, score, interval })),
    };
  }

  let first: number | null = null;
  const legs = legsOf(test, 0, 2 * Math.ceil(test.games / 2), { games: 2, swapDecks: true });
  for await (const batch of playLegs(executor, legs)) {
    for (const played of batch) {
      tally.add(played.games);
      groupTallies[test.decks.findIndex((group) => group.includes(played.leg.pairing.decks[0]))]?.add(played.games);
      countEnding(endings, played);
      const score = scoreOf(played.games);
      if (played.round === 0) {
        first = score;
        continue;
      }
      if (first !== null && score !== null) pentanomial[(2 * (first + score)) as 0]++;
      const result = standing();
      onPair?.(result);
      if (test.signal?.aborted || (result.verdict !== "undecided" && !test.fixedLength)) return result;
    }
  }
  return standing();
}
