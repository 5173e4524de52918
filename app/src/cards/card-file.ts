import { fromRulesText, InputError, locating, type SourceCard, type TextCard, validateCard } from "stackwise/engine";
import { fileLabel, readChunks } from "../files.ts";
import { atomicToScryfall } from "./mtgjson.ts";
import { type CardRecord, cardRecords } from "./records.ts";
import { fromScryfall } from "./scryfall.ts";

export interface CardFile {
  /** From Scryfall or MTGJSON, one for each name. */
  oracle: TextCard[];
  /** Written in our schema, or as plain rules text. */
  own: SourceCard[];
  /** Tokens, art cards and other objects that cannot be in a deck. */
  skipped: number;
}

const MAX_CARDS = 200_000;

const isLegalSomewhere = ({ legalities = {} }: TextCard) =>
  Object.values(legalities).some((status) => status !== "not_legal");

function asObject(value: unknown): Record<string, unknown> {
  if (typeof value !== "object" || value === null) throw new InputError("invalid-card", "expected a card object");
  return value as Record<string, unknown>;
}

const SCRYFALL_FIELDS = ["type_line", "oracle_text", "mana_cost", "card_faces", "object"];

class Collector {
  readonly #oracle = new Map<string, TextCard>();
  readonly #own: SourceCard[] = [];
  #skipped = 0;

  add(record: CardRecord): void {
    if (this.#oracle.size + this.#own.length >= MAX_CARDS)
      throw new InputError("too-large", `more than ${MAX_CARDS} cards`);
    if ("lines" in record) {
      const card = fromScryfall(fromRulesText(record.lines));
      if (!card)
        throw new InputError(
          "invalid-card",
          'expected JSON, or a card whose second line is a type line, such as "Instant"',
        );
      this.#own.push(card);
    } else if (Array.isArray(record.value)) {
      for (const object of atomicToScryfall(record.value)) this.#addOracle(object);
    } else {
      const object = asObject(record.value);
      if (SCRYFALL_FIELDS.some((field) => field in object)) this.#addOracle(object);
      else this.#own.push(validateCard(object));
    }
  }

  #addOracle(object: Record<string, unknown>): void {
    const card = fromScryfall(object);
    if (!card) {
      this.#skipped++;
      return;
    }
    // Playtest and joke cards reuse the names of real ones.
    const namesake = this.#oracle.get(card.name);
    if (!namesake || (!isLegalSomewhere(namesake) && isLegalSomewhere(card))) this.#oracle.set(card.name, card);
  }

  finish(): CardFile {
    if (this.#oracle.size + this.#own.length === 0) throw new InputError("no-cards", "holds no playable cards");
    return { oracle: [...this.#oracle.values()], own: this.#own, skipped: this.#skipped };
  }
}

/** Reads any kind of card file from its bytes. `file` names it in errors. */
export async function parseCardFile(bytes: AsyncIterable<Uint8Array>, file: string): Promise<CardFile> {
  try {
    const collector = new Collector();
    for await (const record of await cardRecords(bytes)) locating(record.location, () => collector.add(record));
    return collector.finish();
  } catch (error) {
    throw error instanceof InputError ? error.within({ file }) : error;
  }
}

export const readCardFile = (file: string) => parseCardFile(readChunks(file), fileLabel(file));
