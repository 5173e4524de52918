import { InputError, isTextCard, type SourceCard } from "stackwise/engine";
import { CONSTRUCTED_FORMATS } from "../cards/formats.ts";

export const FORMATS = [...CONSTRUCTED_FORMATS, "limited"] as const;
export type Format = (typeof FORMATS)[number];

export function parseFormat(text: string): Format {
  const format = FORMATS.find((each) => each === text.toLowerCase());
  if (format) return format;
  throw new InputError(
    "unsupported-format",
    `the format "${text}" is not supported yet. The formats are ${FORMATS.join(", ")}`,
  );
}

/** One card of a deck, with its copies in the main deck and sideboard together. */
export interface Holding {
  name: string;
  copies: number;
  card: SourceCard | undefined;
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");

/** CR 100.2a, and the cards that say otherwise (CR 113.6n). */
function copyLimit(card: SourceCard): number {
  const isBasic = isTextCard(card) ? /\bBasic\b/.test(card.type_line) : card.supertypes?.includes("basic");
  const text = (isTextCard(card) && card.oracle_text) || "";
  if (isBasic || text.includes("A deck can have any number of cards named")) return Number.POSITIVE_INFINITY;
  return Math.max(4, NUMBER_WORDS.indexOf(/A deck can have up to (\w+) cards named/.exec(text)?.[1] ?? ""));
}

export const statusIn = (format: Format, card: SourceCard | undefined) =>
  format === "limited" ? "legal" : card && isTextCard(card) ? card.legalities?.[format] : undefined;

function cardFaults({ name, copies, card }: Holding, format?: Format): string[] {
  if (!card || format === "limited") return [];
  const status = format && statusIn(format, card);
  if (status === "banned" || status === "not_legal") return [`${name} is ${status.replace("_", " ")} in ${format}`];
  const limit = status === "restricted" ? 1 : copyLimit(card);
  return copies > limit ? [`${copies} copies of ${name}, where the limit is ${limit}`] : [];
}

/** The deck-building rules that are broken (CR 100.2, 100.4a). With no format, those common to constructed play. */
export function legalityFaults(
  size: { main: number; sideboard: number },
  holdings: readonly Holding[],
  format?: Format,
): string[] {
  const minimum = format === "limited" ? 40 : 60;
  const faults = holdings.flatMap((holding) => cardFaults(holding, format));
  if (format !== "limited" && size.sideboard > 15)
    faults.unshift(`the sideboard has ${size.sideboard} cards, where the limit is 15`);
  if (size.main < minimum) faults.unshift(`the main deck has ${size.main} of the ${minimum} cards that it needs`);
  return faults;
}
