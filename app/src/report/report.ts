import type { ComparisonResult, CrossTable, Difference, Insights, Pairing, Run, RunSummary } from "stackwise/ai";
import manifest from "../../../package.json" with { type: "json" };
import { percent, points, range, signed, whole } from "../format.ts";
import { changesIn, gauntletVerdict, meanLength, verdictOf } from "../match/describe.ts";
import { type Goldfish, goldfishVerdict } from "../match/goldfish.ts";
import { heatMap, histogram, scaleFor, table, whisker } from "./charts.ts";
import { deckSections } from "./decks.ts";
import { type Html, html } from "./html.ts";
import { page } from "./page.ts";

/** What a command concludes beyond its run's totals. A plain match adds nothing. */
export type Findings = CrossTable | ComparisonResult | { goldfish: Goldfish } | Record<never, never>;

export type Results = RunSummary & Findings & { seed: number; insights: Insights };

interface Lead {
  title: string;
  verdict: string;
  sections: Html;
  /** The decks that the run is about, if not all. */
  tested?: readonly string[];
}

function tournamentLead(result: CrossTable & RunSummary, { pairings }: Run): Lead {
  const { decks, ratings } = result;
  const isGauntlet = pairings.length === decks.length - 1;
  const scale = scaleFor(ratings);
  const rows = ratings.map(({ deck, rating, interval, score, games }) => [
    deck,
    signed(rating),
    whisker(rating, interval, scale),
    range(interval, signed),
    percent(score),
    whole(games),
  ]);
  return {
    title: isGauntlet
      ? `${decks[0]} against ${decks.length > 2 ? `${decks.length - 1} decks` : decks[1]}`
      : `Round robin of ${decks.length} decks`,
    verdict: isGauntlet
      ? gauntletVerdict(result)
      : `${ratings[0]?.deck} rates highest, and scores ${percent(ratings[0]?.score ?? 0)} against the field`,
    tested: decks.slice(0, Number(isGauntlet)),
    sections: html`<h2>Matchups</h2>
<p class="note">The row's score against the column, in per cent, over its 95% interval. Bold where that is clear of 50.</p>
${heatMap(result, isGauntlet)}
<h2>Ratings</h2>
<p class="note">Elo, with the average deck at 0. A lead of 100 wins 64% of the time.</p>
${table(["deck", "Elo", "", "95% interval", "score", "games"], rows)}`,
  };
}

function comparisonLead(result: ComparisonResult, run: Run): Lead {
  const scale = scaleFor([result, ...result.opponents]);
  const row = (label: string | Html, { scores, difference, interval }: Difference) => [
    label,
    ...scores.map(percent),
    points(difference),
    whisker(difference, interval, scale),
    range(interval, points),
  ];
  const rows = [...result.opponents.map((each) => row(each.deck, each)), row(html`<b>the field</b>`, result)];
  return {
    title: `${result.versions[1]} compared with ${result.versions[0]}`,
    verdict: verdictOf(result),
    tested: result.versions,
    sections: html`<p>${changesIn(run)}</p>
<h2>Matchups</h2>
<p class="note">Each version's score on the same deals, and the difference in percentage points.</p>
${table(["against", ...result.versions, "difference", "", "95% interval"], rows)}`,
  };
}

function matchLead({ score, interval, wins }: RunSummary, { decks, agents, swapDecks }: Pairing): Lead {
  const isMirror = swapDecks || decks[0].name === decks[1].name;
  const [a, b] = (isMirror ? agents : decks).map(({ name }, side) => (isMirror ? `${"AB"[side]} (${name})` : name));
  return {
    title: `${decks[0].name} against ${decks[1].name}`,
    verdict: `${a} scores ${percent(score)} against ${b} (95% interval ${range(interval)}), ${wins.map(whole).join(" games to ")}`,
    sections: html``,
  };
}

function leadOf(run: Run, results: Results): Lead {
  const pairing = run.pairings[0] as Pairing;
  if ("matrix" in results) return tournamentLead(results, run);
  if ("versions" in results) return comparisonLead(results, run);
  if (!("goldfish" in results)) return matchLead(results, pairing);
  return {
    title: `${pairing.decks[0].name} against no opposition`,
    verdict: goldfishVerdict(results.goldfish),
    sections: html`<h2>Winning turns</h2>
<p class="note">Games won on each of the deck's own turns.</p>
${histogram(results.insights.decks[0]?.winningTurns ?? [])}`,
  };
}

export function reportPage(run: Run, results: Results): string {
  const { agents, bestOf, closedLists, swapDecks, goldfish } = run.pairings[0] as Pairing;
  const { games, draws, capped, errors, seed, signature, insights } = results;
  const { title, verdict, sections, tested } = leadOf(run, results);
  const pilots = [...new Set(agents.slice(0, goldfish ? 1 : 2).map(({ name }) => name))];
  const terms = [bestOf === 3 ? "best of three" : "single games", `${closedLists ? "closed" : "open"} lists`];
  return page(
    title,
    html`<p class="verdict">${verdict}.</p>
<dl>${Object.entries({ games, draws, capped, errors }).map(([word, count]) => html`<div><dt>${word}</dt><dd>${whole(count)}</dd></div>`)}</dl>
<p class="pilot">Piloted by <b>${pilots.join(" and ")}</b>. Simulated win rates carry the pilot's bias: a deck that it plays
badly looks worse here than in good hands.</p>
${sections}
${
  !goldfish &&
  html`<h2>Game lengths</h2>
<p class="note">Games by their length in turns, counting both players'. The mean is ${meanLength(results)}.</p>
${histogram(insights.lengths)}`
}
${deckSections(insights.decks, tested)}
<h2>This run</h2>
<p class="note">stackwise ${manifest.version}; ${terms.join(", ")}${swapDecks && ", decks swapped"}; seed ${seed}; signature ${signature}.
In a score, a draw or a capped game is half a win, and a game that ended in an error is left out.</p>`,
  );
}
