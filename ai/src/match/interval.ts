/** From low to high, at 95%. */
export type Interval = [number, number];

export const Z_95 = 1.959964;

/** Wilson's score interval for a share of this many independent trials. */
export function wilson(share: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const pull = Z_95 ** 2 / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return [Math.max(0, Math.min(share, centre - reach)), Math.min(1, Math.max(share, centre + reach))];
}

/** Always enough for an interval this narrow: what an even match needs if the two games of every pair agree. */
export const roundsForMargin = (margin: number): number => 2 * Math.ceil((Z_95 / (2 * margin)) ** 2) + 20;

/** Imagined independent rounds, which keep a few pairs that happen to agree from looking certain. */
const PRIOR_ROUNDS = 8;

/** The mean of scores from 0 to 1 that come in pairs. The two of a pair share a deal, so the pair is the unit of chance. */
export class PairedScore {
  count = 0;
  private sum = 0;
  /** Sums over pairs, where a pair holds `n` scores that add up to `s`. */
  private ss = 0;
  private sn = 0;
  private nn = 0;
  private open = { pair: -1, s: 0, n: 0 };

  /** The scores of one pair must come together. */
  add(pair: number, score: number): void {
    if (pair !== this.open.pair) this.open = { pair, s: 0, n: 0 };
    const { s, n } = this.open;
    this.ss += (s + score) ** 2 - s ** 2;
    this.sn += (s + score) * (n + 1) - s * n;
    this.nn += 2 * n + 1;
    this.open.s += score;
    this.open.n++;
    this.sum += score;
    this.count++;
  }

  get mean(): number {
    return this.count === 0 ? 0.5 : this.sum / this.count;
  }

  /** How many independent wins and losses would say as much. */
  get effectiveCount(): number {
    const { mean, count } = this;
    if (mean === 0 || mean === 1) return count;
    const spread = this.ss - 2 * mean * this.sn + mean ** 2 * this.nn;
    return (count * (count + PRIOR_ROUNDS)) / (spread / (mean * (1 - mean)) + PRIOR_ROUNDS);
  }

  get interval(): Interval {
    return wilson(this.mean, this.effectiveCount);
  }
}
