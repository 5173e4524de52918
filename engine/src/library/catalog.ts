import classics from "../../catalog/classics.json" with { type: "json" };
import m19 from "../../catalog/m19.json" with { type: "json" };
import type { CardDefinition } from "../card/index.ts";
import { type CardSource, sourceOf } from "./source.ts";

let source: CardSource | undefined;

/** The cards that need no download. Their tests check them against the schema, so that start-up need not. */
export function starterCatalog(): CardSource {
  source ??= sourceOf([m19, classics].flatMap((file: { cards: unknown }) => file.cards as CardDefinition[]));
  return source;
}
