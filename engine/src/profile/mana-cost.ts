import { LRUCache } from "lru-cache";
import { MANA_LETTERS, Mana, wordsOf } from "./bits.ts";

/** A symbol that can also be paid another way: {2/W} with generic mana, {W/P} with life. */
interface FlexiblePip {
  readonly pip: number;
  readonly generic: number;
  readonly life: number;
}

export function repeat<Item>(items: readonly Item[], times: number): Item[] {
  const all: Item[] = [];
  for (let at = 0; at < items.length * times; at++) all.push(items[at % items.length] as Item);
  return all;
}

export class ManaCost {
  readonly generic: number;
  /** For each coloured, colourless or hybrid symbol, the types of mana that pay it. */
  readonly pips: readonly number[];
  readonly flexible: readonly FlexiblePip[];
  /** How many {X} it has. */
  readonly xs: number;
  /** With X as 0 (CR 202.3). */
  readonly value: number;
  readonly colors: number;

  constructor(generic: number, pips: readonly number[], flexible: readonly FlexiblePip[], xs: number) {
    this.generic = generic;
    this.pips = pips;
    this.flexible = flexible;
    this.xs = xs;
    this.value = flexible.reduce((sum, symbol) => sum + Math.max(1, symbol.generic), generic + pips.length);
    this.colors =
      flexible.reduce(
        (colors, { pip }) => colors | pip,
        pips.reduce((colors, pip) => colors | pip, 0),
      ) & Mana.Colored;
  }

  allPips(): number[] {
    return [...this.pips, ...this.flexible.map(({ pip }) => pip)];
  }

  plus(other: ManaCost, times = 1): ManaCost {
    return new ManaCost(
      this.generic + other.generic * times,
      this.pips.concat(repeat(other.pips, times)),
      this.flexible.concat(repeat(other.flexible, times)),
      this.xs + other.xs * times,
    );
  }

  /** CR 118.7: a coloured reduction with no such symbol left to take comes off the generic mana, unless `coloredOnly`. */
  minus(other: ManaCost, times: number, coloredOnly: boolean): ManaCost {
    const pips = [...this.pips];
    let generic = this.generic - other.generic * times;
    for (const reduction of NO_MANA.plus(other, times).allPips()) {
      const exact = pips.indexOf(reduction);
      const at = exact >= 0 ? exact : pips.findIndex((pip) => (pip & reduction) !== 0);
      if (at >= 0) pips.splice(at, 1);
      else if (!coloredOnly) generic--;
    }
    return new ManaCost(generic, pips, this.flexible, this.xs);
  }
}

export const NO_MANA = new ManaCost(0, [], [], 0);

const parsed = new LRUCache<string, ManaCost>({ max: 4096, memoMethod: (symbols) => parseSymbols(symbols) });

export const parseMana = (symbols: string | undefined): ManaCost =>
  symbols === undefined ? NO_MANA : parsed.memo(symbols);

function parseSymbols(symbols: string): ManaCost {
  let generic = 0;
  let xs = 0;
  const pips: number[] = [];
  const flexible: FlexiblePip[] = [];
  for (const symbol of symbols.slice(1, -1).split("}{")) {
    const parts = symbol.split("/");
    const pip = parts.reduce(
      (bits, part) => (MANA_LETTERS.includes(part) ? bits | (1 << MANA_LETTERS.indexOf(part)) : bits),
      0,
    );
    if (symbol === "X") xs++;
    else if (symbol === "S") pips.push(Mana.Snow);
    else if (pip === 0) generic += Number(symbol);
    else if (parts.includes("P")) flexible.push({ pip, generic: 0, life: 2 });
    else if (parts.includes("2")) flexible.push({ pip, generic: 2, life: 0 });
    else pips.push(pip);
  }
  return new ManaCost(generic, pips, flexible, xs);
}

/** Writes mana of these types, or hybrid symbols where one has several. */
export const symbolsFor = (pips: readonly number[]): string =>
  pips.map((pip) => `{${wordsOf(pip, [...MANA_LETTERS]).join("/") || "S"}}`).join("");
