import { type CardDefinition, CardLibrary, printedName, walk } from "stackwise/engine";
import { whole } from "../format.ts";
import { EXCLUSIONS } from "./exclusions.ts";
import type { Figures, Share } from "./figures.ts";

export const PAGE = "docs/compatibility.md";

const row = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
const table = (heads: string[], rows: string[][]) =>
  [row(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(row)].join("\n");
const sections = (...parts: string[]) => `${parts.join("\n\n")}\n`;

function keywordsOf(cards: readonly CardDefinition[]): string[] {
  const keywords = new Set<string>();
  walk(cards, (node) => {
    if (node.kind === "keyword") keywords.add(String(node.keyword));
    return true;
  });
  return [...keywords].sort();
}

function namesByType(cards: readonly CardDefinition[]): string[] {
  const typeOf = ({ types }: CardDefinition) => (types.includes("creature") ? "creature" : types.join(" "));
  return [...new Set(cards.map(typeOf))].sort().map((type) => {
    const names = cards.filter((card) => typeOf(card) === type).map(printedName);
    return `- **${type}** (${names.length}): ${names.join("; ")}`;
  });
}

/** The start of the page, which needs nothing but this repository. */
export function catalogPart(): string {
  const library = new CardLibrary();
  const cards = library.names().map((name) => library.get(name));
  return sections(
    "# Compatibility",
    "`npm run compatibility` makes the starter catalog and this page again, and tests fail if either drifts. A card is\nsupported only if all of its text is read and played: any other is refused, with the clause that stopped it.\n`stackwise deck check FILE` tells of one deck, and `stackwise cards coverage` of [your card file](cards.md).",
    "## The starter catalog",
    `These ${whole(cards.length)} cards need no download: Core Set 2019, and the classics of \`engine/catalog/classics.txt\`.\nTheir keywords are ${keywordsOf(cards).join(", ")}.`,
    `<details><summary>Every card, by type</summary>\n\n${namesByType(cards).join("\n")}\n\n</details>`,
    "## Excluded mechanics",
    "Each has a test that a card with it is refused. Other refused cards have a wording that the [grammar](grammar.md) lacks.",
    table(
      ["mechanic", "blocker"],
      EXCLUSIONS.map(({ mechanic, blocker }) => [mechanic, blocker]),
    ),
    "A game has two players, no sideboards and no commanders. Cards that speak of those are supported, and that part of\nthem finds nothing.",
  );
}

const shares = (what: string, byName: Record<string, Share>) =>
  table(
    [what, "supported", "of", "share"],
    Object.entries(byName).map(([name, { supported, total }]) => [
      name,
      whole(supported),
      whole(total),
      `${(Math.floor((1000 * supported) / total) / 10).toFixed(1)}%`,
    ]),
  );

export function figuresPart({ all, formats, sets, decks, blockers }: Figures): string {
  return sections(
    "## Real cards",
    "Every card of the reference Oracle file is compiled. A format's cards are those that the file has as legal or restricted.",
    shares("cards", { all, ...formats, ...sets }),
    "## Real decks",
    "A deck of the reference lists counts if every card of its main deck is supported.",
    shares("folder", decks),
    "## The commonest blockers",
    "Each refused card is counted under the start of the first clause that stopped it. `~` is the card, and N a number.",
    table(
      ["cards", "clause"],
      blockers.map(({ shape, cards }) => [whole(cards), `\`${shape.replaceAll("|", "\\|")}\``]),
    ),
  );
}
