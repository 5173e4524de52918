import { type CardDefinition, InputError } from "stackwise/engine";
import { type FieldRules, pairingOf, refuseRepeatedNames } from "./field.ts";
import { type Interval, PairedScore } from "./interval.ts";
import { type Both, both, listFor, type MatchDeck, type Pairing } from "./pairing.ts";
import { scoreOf } from "./record.ts";
import {
  completeRun,
  type RoundReader,
  type Run,
  type RunOptions,
  type RunRound,
  type RunSummary,
  Standings,
} from "./run.ts";

export interface Comparison<Deck extends MatchDeck = MatchDeck> extends FieldRules<Deck> {
  /** The deck as it is, and as changed. */
  versions: Both<Deck>;
  field: readonly Deck[];
}

/** `cards`, with those that `model` also has in the same places. One shuffle then deals both lists alike but for the changes. */
function alignedWith(model: readonly CardDefinition[], cards: readonly CardDefinition[]): CardDefinition[] {
  const left = [...cards];
  const take = (index: number) => (index < 0 ? undefined : left.splice(index, 1)[0]);
  const kept = model.map(({ name }) => take(left.findIndex((card) => card.name === name)));
  return [...kept.flatMap((card) => card ?? left.shift() ?? []), ...left];
}

/** For each opponent, a pairing of the first version and then one of the second, with one seed. */
export function comparisonRun<Deck extends MatchDeck>(comparison: Comparison<Deck>): Run {
  const { versions, field, games } = comparison;
  refuseRepeatedNames(versions);
  refuseRepeatedNames(field);
  if (field.length === 0) throw new InputError("invalid-decks", "a comparison needs at least one opponent");
  const pairings = field.flatMap((opponent, draw): Both<Pairing> => {
    const [before, after] = both((version) => pairingOf([versions[version], opponent], comparison, draw));
    const aligned = (part: number) => alignedWith(listFor(before.decks[0], part), listFor(after.decks[0], part));
    const changed = { name: versions[1].name, main: aligned(0), boarded: after.bestOf === 3 ? aligned(1) : undefined };
    return [before, { ...after, decks: [changed, after.decks[1]] }];
  });
  return { pairings, rounds: games };
}

export interface Difference {
  /** Of the first version, and of the second. */
  scores: Both<number>;
  /** The second's score less the first's. */
  difference: number;
  interval: Interval;
}

export interface ComparisonResult extends Difference {
  versions: Both<string>;
  opponents: ({ deck: string } & Difference)[];
}

class DifferenceTally {
  private readonly scores = both(() => new PairedScore());
  /** A difference runs from -1 to 1, and is kept here from 0 to 1. */
  private readonly difference = new PairedScore();

  add(pair: number, scores: Both<number>): void {
    for (const version of [0, 1] as const) this.scores[version].add(pair, scores[version]);
    this.difference.add(pair, (scores[1] - scores[0] + 1) / 2);
  }

  result(): Difference {
    const { mean, interval } = this.difference;
    return {
      scores: both((version) => this.scores[version].mean),
      difference: 2 * mean - 1,
      interval: both((end) => 2 * interval[end] - 1),
    };
  }
}

/** Sets each round of a `comparisonRun`'s second version against the first's round of the same deal. */
export class Differences implements RoundReader {
  private readonly overall = new DifferenceTally();
  private readonly byOpponent: DifferenceTally[];
  private readonly firstScores: (number | null)[] = [];

  constructor(private readonly run: Run) {
    this.byOpponent = Array.from({ length: run.pairings.length / 2 }, () => new DifferenceTally());
  }

  add({ pairing, round, games }: RunRound): void {
    const score = scoreOf(games);
    if (pairing % 2 === 0) this.firstScores[round] = score;
    const first = this.firstScores[round] ?? null;
    if (pairing % 2 === 0 || first === null || score === null) return;
    for (const tally of [this.overall, this.byOpponent[pairing >> 1]])
      tally?.add(pairing * this.run.rounds + (round >> 1), [first, score]);
  }

  result(): ComparisonResult {
    const namesIn = (index: number) => both((side) => (this.run.pairings[index] as Pairing).decks[side].name);
    return {
      versions: both((version) => namesIn(version)[0]),
      ...this.overall.result(),
      opponents: this.byOpponent.map((tally, index) => ({ deck: namesIn(2 * index)[1], ...tally.result() })),
    };
  }
}

/** What `stackwise compare` does. */
export async function compareDecks<Deck extends MatchDeck>(
  comparison: Comparison<Deck>,
  options?: RunOptions,
): Promise<RunSummary & ComparisonResult> {
  const run = comparisonRun(comparison);
  const differences = new Differences(run);
  const standings = await completeRun(new Standings(run, [differences]), options);
  return { ...standings.summary(), ...differences.result() };
}
