import type { DeckInsight } from "stackwise/ai";
import { points, shareOf, whole } from "../format.ts";
import { table, whisker, winRate } from "./charts.ts";
import { type Html, html } from "./html.ts";

const share = ({ wins, games }: { wins: number; games: number }) => wins / games;

function playAndDraw(decks: readonly DeckInsight[], nameOf: (deck: DeckInsight) => string): Html {
  const rows = decks.map((deck) => [
    nameOf(deck),
    whole(deck.overall.games),
    ...[deck.overall, deck.onThePlay, deck.onTheDraw].map(winRate),
  ]);
  return html`<h2>On the play and on the draw</h2>
<p class="note">Games won. The small figures are 95% intervals.</p>
${table(["deck", "games", "overall", "on the play", "on the draw"], rows)}`;
}

function mulligans(decks: readonly DeckInsight[], nameOf: (deck: DeckInsight) => string): Html {
  const counts = Array.from({ length: Math.max(...decks.map((deck) => deck.mulligans.length)) }, (_, count) => count);
  const rows = decks.map((deck) => [
    nameOf(deck),
    ...counts.flatMap((count) => {
      const rate = deck.mulligans[count];
      return [shareOf(rate?.games ?? 0, deck.overall.games), rate ? winRate(rate) : "–"];
    }),
  ]);
  return html`<h2>Mulligans</h2>
<p class="note">How often each deck kept a hand of each size, and how often it then won.</p>
${table(["deck", ...counts.flatMap((count) => [`kept ${7 - count}`, "won"])], rows)}`;
}

function cards(deck: DeckInsight): Html {
  const rows = deck.cards.map(({ name, drawn, notDrawn }) => [
    name,
    whole(drawn.games),
    winRate(drawn),
    drawn.games > 0 && whisker(share(drawn), drawn.interval, [0, 1]),
    winRate(notDrawn),
    drawn.games > 0 && notDrawn.games > 0 ? points(share(drawn) - share(notDrawn)) : "–",
  ]);
  return table(["card", "games drawn", "won when drawn", "", "won when not", "difference"], rows);
}

const MOST_DECKS_UNFOLDED = 4;

/** `tested` decks come first, and unfolded. A deck is named with its agent where two agents played. */
export function deckSections(insights: readonly DeckInsight[], tested: readonly string[] = []): Html {
  if (insights.length === 0) return html``;
  const isTested = ({ deck }: DeckInsight) => Number(tested.includes(deck));
  const decks = insights.toSorted((a, b) => isTested(b) - isTested(a) || share(b.overall) - share(a.overall));
  const hasTwoAgents = new Set(decks.map(({ agent }) => agent)).size > 1;
  const nameOf = ({ deck, agent }: DeckInsight) => (hasTwoAgents ? `${deck} (${agent})` : deck);
  const isOpen = (index: number) => index < Math.max(tested.length, 1) || decks.length <= MOST_DECKS_UNFOLDED;
  return html`${playAndDraw(decks, nameOf)}
${mulligans(decks, nameOf)}
<h2>Cards</h2>
<p class="note">Games won when a copy was in the kept hand or was drawn later. More cards are seen in long games, so a
deck that wins slowly flatters all of its cards: compare them with each other.</p>
${decks.map((deck, index) => html`<details ${isOpen(index) && "open"}><summary>${nameOf(deck)}</summary>${cards(deck)}</details>\n`)}`;
}
