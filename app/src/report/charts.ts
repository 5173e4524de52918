import type { CrossTable, Interval, WinRate } from "stackwise/ai";
import { counted, percent, range, whole } from "../format.ts";
import { type Content, type Html, html } from "./html.ts";

/** The first cell of each row is its heading. */
export function table(head: readonly Content[], rows: readonly (readonly Content[])[]): Html {
  const row = ([first, ...cells]: readonly Content[]) =>
    html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  return html`<div class="scroll"><table><thead><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr></thead>
<tbody>${rows.map(row)}</tbody></table></div>`;
}

const bounds = (interval: Interval) => interval.map((end) => whole(100 * end)).join("–");

export const winRate = ({ games, wins, interval }: WinRate): Html =>
  games === 0 ? html`–` : html`${percent(wins / games)} <small>${bounds(interval)}</small>`;

/** A value and its interval, on a scale whose middle is marked. */
export function whisker(value: number, [low, high]: Interval, [left, right]: Interval): Html {
  const across = (length: number) => `${((100 * length) / (right - left || 1)).toFixed(1)}%`;
  return html`<svg class="whisker" aria-hidden="true"><line x1="50%" x2="50%" y1="-35%" y2="135%"/>
<rect x="${across(low - left)}" width="${across(high - low)}" y="25%" height="50%" rx="2"/>
<circle cx="${across(value - left)}" cy="50%" r="4"/></svg>`;
}

/** A scale about 0 that holds all of these. */
export function scaleFor(rows: readonly { interval: Interval }[]): Interval {
  const reach = Math.max(...rows.flatMap(({ interval }) => interval.map(Math.abs)));
  return [-reach, reach];
}

const MAX_BARS = 40;
/** A thin tail of long games would squeeze the rest, so it shares the last bar. */
const TAIL = 0.005;

/** Games by turn, given their counts at each index. */
export function histogram(counts: readonly number[]): Html {
  const sum = (from: number, to?: number) => counts.slice(from, to).reduce((total, count) => total + count, 0);
  const first = counts.findIndex((count) => count > 0);
  if (first < 0) return html`<p>None.</p>`;
  const last = counts.findLastIndex((_, turn) => sum(turn) > TAIL * sum(0));
  const width = Math.ceil((last - first + 1) / MAX_BARS);
  const bars = Array.from({ length: Math.floor((last - first) / width) + 1 }, (_, index) => {
    const from = first + index * width;
    const isLast = from + width > last;
    const open = isLast && counts.length > from + 1 ? "+" : "";
    return { label: `${from}${open}`, games: sum(from, isLast ? undefined : from + width) };
  });
  const most = Math.max(...bars.map(({ games }) => games));
  const isLabelled = (index: number) => bars.length <= 20 || (bars.length - 1 - index) % 2 === 0;
  return html`<div class="bars">${bars.map(
    ({ label, games }, index) =>
      html`<div style="height:${percent(games / most)}" title="${label}: ${counted(games, "game")}">${isLabelled(index) && html`<small>${label}</small>`}</div>`,
  )}</div>`;
}

/** Rows and columns in the order of the ratings. A gauntlet has only its one row. */
export function heatMap({ decks, matrix, ratings }: CrossTable, isGauntlet: boolean): Html {
  const order = ratings.map(({ deck }) => decks.indexOf(deck));
  const [rows, columns] = isGauntlet ? [[0], order.filter((index) => index > 0)] : [order, order];
  const cell = (row: number, column: number) => {
    const result = matrix[row]?.[column];
    if (!result) return html`<td class="none"></td>`;
    const { score, interval, wins, losses, games } = result;
    const tint = `color-mix(in srgb,var(--${score < 0.5 ? "bad" : "good"}) ${percent(1.5 * Math.abs(score - 0.5))},transparent)`;
    const title = `${decks[row]} against ${decks[column]}: won ${wins} and lost ${losses} of ${games}; ${range(interval)}`;
    const isClear = interval[0] > 0.5 || interval[1] < 0.5;
    return html`<td class="${isClear && "clear"}" style="background:${tint}" title="${title}"><b>${whole(100 * score)}</b><small>${bounds(interval)}</small></td>`;
  };
  return html`<div class="scroll"><table class="heat">
<thead><tr><th></th>${columns.map((column) => html`<th><span>${decks[column]}</span></th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr><th scope="row">${decks[row]}</th>${columns.map((column) => cell(row, column))}</tr>\n`)}</tbody>
</table></div>`;
}
