import { type Html, html } from "../report/html.ts";

export interface Series {
  name?: string;
  color: "good" | "bad" | "soft";
  points: readonly (readonly [x: number, y: number])[];
  /** A line to compare with, and not data. */
  isGuide?: boolean;
}

const BOX = { width: 420, height: 290, left: 52, right: 26, top: 46, bottom: 42 };
const MOST_DOTS = 20;
const TICKS = 5;

/** Round numbers that cover the values. */
function ticksFor(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 1) / TICKS;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(1, Math.ceil(high / step) - first) + 1 }, (_, index) => (first + index) * step);
}

function axis(values: readonly number[], from: number, to: number) {
  const ticks = ticksFor(values);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  return { ticks, place: (value: number) => (from + ((value - low) / (high - low)) * (to - from)).toFixed(1) };
}

const tickLabel = (value: number) => value.toLocaleString("en-US", { maximumSignificantDigits: 5 });

export function plot(title: string, across: string, series: readonly Series[]): Html {
  const { width, height, left, right, top, bottom } = BOX;
  const values = (part: 0 | 1) => series.flatMap(({ points }) => points.map((point) => point[part]));
  const x = axis(values(0), left, width - right);
  const y = axis(values(1), height - bottom, top);
  const line = ({ color, points, isGuide }: Series) =>
    html`<polyline fill="none" stroke="var(--${color})" stroke-width="${isGuide ? 1 : 2}" stroke-dasharray="${isGuide ? 4 : 0}"
points="${points.map(([a, b]) => `${x.place(a)},${y.place(b)}`).join(" ")}"/>
${!isGuide && points.length <= MOST_DOTS && points.map(([a, b]) => html`<circle cx="${x.place(a)}" cy="${y.place(b)}" r="3" fill="var(--${color})"/>`)}`;
  return html`<svg viewBox="0 0 ${width} ${height}" width="${width}" style="max-width:100%" role="img" aria-label="${title}" font-size="12" fill="var(--soft)">
<text x="${left}" y="16" font-size="14" font-weight="600" fill="var(--ink)">${title}</text>
<text x="${left}" y="34">${series.map(({ name, color }) => name && html`<tspan fill="var(--${color})">● ${name}&emsp;</tspan>`)}</text>
${y.ticks.map(
  (
    tick,
  ) => html`<line x1="${left}" x2="${width - right}" y1="${y.place(tick)}" y2="${y.place(tick)}" stroke="var(--line)"/>
<text x="${left - 6}" y="${y.place(tick)}" dy="4" text-anchor="end">${tickLabel(tick)}</text>`,
)}
${x.ticks.map((tick) => html`<text x="${x.place(tick)}" y="${height - bottom + 16}" text-anchor="middle">${tickLabel(tick)}</text>`)}
<text x="${(left + width - right) / 2}" y="${height - 8}" text-anchor="middle">${across}</text>
${series.map(line)}</svg>\n`;
}
