import type { Interval } from "stackwise/ai";

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const range = ([low, high]: Interval, format = percent) => `${format(low)} to ${format(high)}`;
/** Not `toLocaleString`, whose first call takes 10 ms. */
export const whole = (value: number) => String(Math.round(value) || 0).replace(/\B(?=(\d{3})+$)/g, ",");

/** "1 card", "31,732 cards". */
export const counted = (count: number, noun: string) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export const milliseconds = (ms: number) => (ms >= 100 ? whole(ms) : ms.toPrecision(2));

/** As one word of a shell's command line. */
export const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A dash where there is nothing to take a share of. */
export const shareOf = (part: number, all: number) => (all > 0 ? percent(part / all) : "-");

/** Lines of aligned columns: the first `textColumns` to the left, and the others to the right. */
export function columns(rows: readonly (readonly string[])[], textColumns = 1): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const pad = (cell: string, i: number) => cell[i < textColumns ? "padEnd" : "padStart"](widths[i] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

const withSign = (digits: number) =>
  new Intl.NumberFormat("en-US", {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

export const signed = (value: number) => withSign(0).format(value);

/** A difference of shares, in percentage points. */
export const points = (difference: number) => withSign(1).format(100 * difference);
