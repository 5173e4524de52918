import { THEIR_ZONE } from "../../link/surface.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const IN_HAND = { filter: { zone: "hand" } } as const;

/** Drawing, discarding, searching and looking. */
export const cards: Rules = {
  action: [
    phrase("draw(s) {cardCount}", { kind: "draw" }),
    phrase("mill(s) {cardCount}", { kind: "mill" }),
    phrase("scry/scries {amount:numeral}", { kind: "scry" }),
    phrase("surveil(s) {amount:numeral}", { kind: "surveil" }),
    phrase("discard(s) {what:cardChoice}", { kind: "discard", what: IN_HAND }),
    phrase("discard(s) {what:cardsOrPile}", { kind: "discard" }),
    phrase("look(s) at {what:cardsOrPile}", { kind: "look" }),
    phrase("reveal(s) {what:cardsOrPile}", { kind: "reveal" }),
    phrase("search(es) {what.filter.owner:whose} library for {what:cardChoice}", {
      kind: "search",
      what: { filter: { zone: "library" } },
    }),
    phrase("shuffle(s) [your library|their library]", { kind: "shuffle" }),
  ],
  cardCount: [phrase("{howMany!} cards/card"), phrase("cards equal to {amount:quantity}")],
  cardsOrPile: [phrase("{filter:pile}", { kind: "all" }), phrase("{things}")],
  choice: [synonym("{cardChoice} from it", { filter: { among: { kind: "result", of: "reveal" }, zone: THEIR_ZONE } })],
};
