import { type CsvError, parse } from "csv-parse/sync";
import { type DeckList, InputError } from "stackwise/engine";
import {
  checkedCount,
  type PlacedEntry,
  type Section,
  sectionNamed,
  sectionOfCategories,
  toDeckList,
} from "./sections.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_LINES = 10;

const NAME = /^(card[ _]?)?name$|^card$/i;
const COUNT = /^(count|quantity|qty|amount|copies)$/i;
const BOARD = /^(board|section|zone)$/i;
const CATEGORY = /^categor(y|ies)$/i;
const IN_SIDEBOARD = /^sideboard(ed)?$/i;

/** Where the table begins, and whether that row names the columns. */
export interface CsvLayout {
  line: number;
  delimiter: string;
  hasHeader: boolean;
}

/** Finds the row that names the columns, which a title may stand above. */
export function findCsvLayout(text: string): CsvLayout | undefined {
  for (const [index, row] of text.split("\n", HEADER_WITHIN_LINES).entries()) {
    const delimiter = DELIMITERS.find((each) => {
      const cells = row.split(each).map((cell) => cell.replaceAll('"', "").trim());
      return cells.some((cell) => NAME.test(cell)) && cells.some((cell) => COUNT.test(cell));
    });
    if (delimiter) return { line: index + 1, delimiter, hasHeader: true };
  }
  const rows = text.trim().split("\n");
  return rows.every((row) => /^"?\d+"?,.+,/.test(row)) ? { line: 1, delimiter: ",", hasHeader: false } : undefined;
}

interface Row {
  cells: string[];
  line: number;
}

function parseRows(text: string, { line, delimiter }: CsvLayout): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      from_line: line,
      trim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      on_record(cells, { lines }) {
        rows.push({ cells: cells.map((cell) => cell.trim()), line: lines });
        return null;
      },
    });
  } catch (error) {
    throw new InputError("invalid-deck", `not valid CSV: ${(error as CsvError).message}`, {
      line: (rows.at(-1)?.line ?? line) + 1,
    });
  }
  return rows;
}

/** Archidekt's export may have no header: the count, the name, and a category somewhere after them. */
function headerlessEntry({ cells: [count = "", name = "", ...rest], line }: Row): PlacedEntry {
  const section = rest.map(sectionOfCategories).find(Boolean) ?? "main";
  return { name, count: checkedCount(count, line), line, section };
}

/** Reads the CSV of Moxfield, Archidekt, MTGO and spreadsheets, by the names of its columns. */
export function parseCsvDeck(text: string, layout: CsvLayout): DeckList {
  const table = parseRows(text, layout);
  if (!layout.hasHeader) return toDeckList(undefined, table.map(headerlessEntry));
  const [columns, ...rows] = table;
  const entries = rows.flatMap(({ cells, line }): PlacedEntry[] => {
    const cell = (column: RegExp) => cells[columns?.cells.findIndex((title) => column.test(title)) ?? -1] ?? "";
    const name = cell(NAME);
    if (NAME.test(name) || cells.some((each) => /^totals?:?$/i.test(each) && (each === name || !name))) return [];
    if (!name) throw new InputError("invalid-deck", "this row has no card name", { line });
    const board = cell(BOARD);
    if (board && !sectionNamed(board)) throw new InputError("invalid-deck", `unknown board "${board}"`, { line });
    const flagged: Section = /^(yes|y|true|1|x)$/i.test(cell(IN_SIDEBOARD)) ? "sideboard" : "main";
    const section = sectionNamed(board) ?? sectionOfCategories(cell(CATEGORY)) ?? flagged;
    return [{ name, count: checkedCount(cell(COUNT), line), line, section }];
  });
  return toDeckList(undefined, entries);
}
