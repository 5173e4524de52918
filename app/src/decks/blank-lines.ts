import { BASIC_LAND_TYPES, countCards, type DeckEntry, nameKey } from "stackwise/engine";

export interface SpacedEntry extends DeckEntry {
  /** Blank lines just before it; none when a heading such as "Lands" explains them. */
  gap: number;
}

const BASIC_LANDS = new Set(BASIC_LAND_TYPES.map(nameKey));
const CONSTRUCTED = 60;
const LIMITED = 40;
const SIDEBOARD = 15;

/**
 * Where the sideboard begins in a list that does not say. A blank line usually marks it, but people also put blank
 * lines between creatures, spells and lands, so the sizes on either side decide.
 */
export function sideboardStart(entries: readonly SpacedEntry[]): number {
  const total = countCards(entries);
  const breaks = entries.flatMap(({ gap }, index) => {
    const before = countCards(entries.slice(0, index));
    return gap > 0 && index > 0 ? [{ index, gap, before, after: total - before }] : [];
  });
  const widest = Math.max(...breaks.map(({ gap }) => gap));
  const fitting = breaks.filter(({ before, after }) => before >= CONSTRUCTED && after <= SIDEBOARD);
  const wide = fitting.filter(({ gap }) => gap === widest);
  const full =
    wide.find(({ before, after }) => before === CONSTRUCTED || after === SIDEBOARD) ?? wide.at(-1) ?? fitting.at(-1);
  if (full) return full.index;

  const last = breaks.findLast(({ gap }) => gap === widest);
  if (!last) return entries.length;
  const { index, before, after } = last;
  const holdsBasics = entries
    .slice(index)
    .some(({ name }) => BASIC_LANDS.has(nameKey(name).replace("snow-covered ", "")));
  const completesDeck = total === CONSTRUCTED || total === LIMITED;
  const isGroup = holdsBasics || (before !== LIMITED && after > SIDEBOARD) || breaks.length > 1;
  if (completesDeck && isGroup) return entries.length;
  if (before >= CONSTRUCTED || before === LIMITED) return index;
  const standsOut = breaks.filter(({ gap }) => gap === widest).length === 1;
  const isSideboard =
    before > LIMITED && !holdsBasics ? standsOut || after <= SIDEBOARD : standsOut && after <= SIDEBOARD;
  return isSideboard ? index : entries.length;
}
