import { printedName } from "stackwise/engine";
import { type Interval, wilson } from "./interval.ts";
import { decksIn, listFor, type MatchDeck, type Pairing, type Side } from "./pairing.ts";
import type { GameRecord } from "./record.ts";
import type { RoundReader, Run, RunRound } from "./run.ts";

export interface WinRate {
  games: number;
  wins: number;
  interval: Interval;
}

/** One deck in one agent's hands, over the games that ended without an error. */
export interface DeckInsight {
  deck: string;
  agent: string;
  overall: WinRate;
  onThePlay: WinRate;
  onTheDraw: WinRate;
  /** By the number of mulligans taken. */
  mulligans: WinRate[];
  /** Games won on each of its own turns, by the turn's number. */
  winningTurns: number[];
  /** The best when drawn first. */
  cards: { name: string; drawn: WinRate; notDrawn: WinRate }[];
}

export interface Insights {
  /** Games by their length in turns, counting both players'. */
  lengths: number[];
  decks: DeckInsight[];
}

class Count {
  games = 0;
  wins = 0;

  add(won: boolean): void {
    this.games++;
    this.wins += Number(won);
  }

  get share(): number {
    return this.wins / Math.max(this.games, 1);
  }

  rate(): WinRate {
    return { games: this.games, wins: this.wins, interval: wilson(this.share, this.games) };
  }
}

function countAt(histogram: number[], index: number): void {
  while (histogram.length <= index) histogram.push(0);
  histogram[index] = (histogram[index] as number) + 1;
}

class DeckCounts {
  private readonly overall = new Count();
  private readonly onThePlay = new Count();
  private readonly onTheDraw = new Count();
  private readonly mulligans: Count[] = [];
  private readonly winningTurns: number[] = [];
  private readonly cards = new Map<string, { drawn: Count; notDrawn: Count }>();

  constructor(
    private readonly deck: string,
    private readonly agent: string,
  ) {}

  add({ winner, first, mulligans, details }: GameRecord, side: Side, names: ReadonlySet<string>): void {
    const won = winner === side;
    this.overall.add(won);
    (first === side ? this.onThePlay : this.onTheDraw).add(won);
    while (this.mulligans.length <= mulligans[side]) this.mulligans.push(new Count());
    this.mulligans[mulligans[side]]?.add(won);
    if (!details) return;
    if (won) countAt(this.winningTurns, details.turnsTaken[side]);
    for (const name of names) {
      if (!this.cards.has(name)) this.cards.set(name, { drawn: new Count(), notDrawn: new Count() });
      this.cards.get(name)?.[details.drawn[side].includes(name) ? "drawn" : "notDrawn"].add(won);
    }
  }

  insight(): DeckInsight {
    const cards = [...this.cards].sort(([, a], [, b]) => b.drawn.share - a.drawn.share);
    return {
      deck: this.deck,
      agent: this.agent,
      overall: this.overall.rate(),
      onThePlay: this.onThePlay.rate(),
      onTheDraw: this.onTheDraw.rate(),
      mulligans: this.mulligans.map((count) => count.rate()),
      winningTurns: this.winningTurns,
      cards: cards.map(([name, { drawn, notDrawn }]) => ({ name, drawn: drawn.rate(), notDrawn: notDrawn.rate() })),
    };
  }
}

/** What a deck builder wants to know of each deck in a run. Cards and winning turns need `detailed` pairings. */
export class InsightReader implements RoundReader {
  private readonly lengths: number[] = [];
  private readonly decks = new Map<string, DeckCounts>();
  private readonly names = new Map<MatchDeck["main"], Set<string>>();

  constructor(private readonly run: Run) {}

  add({ pairing: index, round, games }: RunRound): void {
    const pairing = this.run.pairings[index] as Pairing;
    const decks = decksIn(pairing, round);
    for (const [part, game] of games.entries()) {
      if (game.outcome === "error") continue;
      countAt(this.lengths, game.turns);
      for (const side of pairing.goldfish ? ([0] as const) : ([0, 1] as const))
        this.countsOf(decks[side].name, pairing.agents[side].name).add(
          game,
          side,
          this.namesIn(listFor(decks[side], part)),
        );
    }
  }

  private countsOf(deck: string, agent: string): DeckCounts {
    const key = JSON.stringify([deck, agent]);
    const counts = this.decks.get(key) ?? new DeckCounts(deck, agent);
    this.decks.set(key, counts);
    return counts;
  }

  private namesIn(list: MatchDeck["main"]): Set<string> {
    const names = this.names.get(list) ?? new Set(list.map(printedName));
    this.names.set(list, names);
    return names;
  }

  result(): Insights {
    return { lengths: this.lengths, decks: [...this.decks.values()].map((counts) => counts.insight()) };
  }
}
