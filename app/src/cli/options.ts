import { InvalidArgumentError } from "commander";

/** The options that every command's action receives. */
export interface SharedOptions {
  json?: boolean;
  cards?: string;
}

/** A parser for a whole-number option: `.option("--games <n>", "…", wholeNumber(1), 100)`. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Expected a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : " up"}.`,
    );
  };
}

export const workerCount = wholeNumber(1, 256);
