import { XMLParser, XMLValidator } from "fast-xml-parser";
import { type DeckList, InputError } from "stackwise/engine";
import { checkedCount, type PlacedEntry, type Section, sectionNamed, toDeckList } from "./sections.ts";

interface Element {
  [field: string | symbol]: unknown;
}

const parser = new XMLParser({
  ignoreAttributes: false,
  removeNSPrefix: true,
  parseTagValue: false,
  alwaysCreateTextNode: true,
  htmlEntities: true,
  captureMetaData: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});
const POSITION = XMLParser.getMetaDataSymbol() as unknown as symbol;

const children = (parent: Element | undefined, tag: string) => (parent?.[tag] ?? []) as Element[];
const field = (element: Element | undefined, key: string) => element?.[key] as string | undefined;

function parseXml(text: string): Element {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw new InputError("invalid-deck", `not valid XML: ${verdict.err.msg}`, { line: verdict.err.line });
  try {
    return parser.parse(text);
  } catch (error) {
    throw new InputError("invalid-deck", `not valid XML: ${(error as Error).message}`);
  }
}

/** Reads MTGO's `.dek`, Cockatrice's `.cod` and OCTGN's `.o8d`. */
export function parseXmlDeck(source: string): DeckList {
  const text = source.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1");
  const document = parseXml(text);
  const lineOf = (element: Element) =>
    text.slice(0, (element[POSITION] as { startIndex: number } | undefined)?.startIndex ?? 0).split("\n").length;

  function entry(card: Element, nameField: string, countField: string, section: Section): PlacedEntry {
    const line = lineOf(card);
    const name = field(card, nameField);
    if (!name) throw new InputError("invalid-deck", "this card has no name", { line });
    return { name, count: checkedCount(field(card, countField) ?? 1, line), line, section };
  }

  function zoned(zones: Element[], nameField: string, countField: string): PlacedEntry[] {
    return zones.flatMap((zone) =>
      children(zone, "card").map((card) => {
        const label = field(zone, "@_name") ?? "";
        const section = sectionNamed(label);
        if (!section) throw new InputError("invalid-deck", `unknown section "${label}"`, { line: lineOf(zone) });
        return entry(card, nameField, countField, section);
      }),
    );
  }

  const [mtgo] = children(document, "Deck");
  const [cockatrice] = children(document, "cockatrice_deck");
  const [octgn] = children(document, "deck");
  if (cockatrice) {
    return toDeckList(
      field(children(cockatrice, "deckname")[0], "#text"),
      zoned(children(cockatrice, "zone"), "@_name", "@_number"),
    );
  }
  if (octgn) return toDeckList(undefined, zoned(children(octgn, "section"), "#text", "@_qty"));
  if (!mtgo) throw new InputError("invalid-deck", "this XML is not an MTGO, Cockatrice or OCTGN deck");
  const sectionOf = (card: Element) => (/^(true|1)$/i.test(field(card, "@_Sideboard") ?? "") ? "sideboard" : "main");
  return toDeckList(
    undefined,
    children(mtgo, "Cards").map((card) => entry(card, "@_Name", "@_Quantity", sectionOf(card))),
  );
}
