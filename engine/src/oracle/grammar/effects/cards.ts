import { THEIR_ZONE } from "../../link/surface.ts";
import { pick, says } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

const IN_HAND = { filter: { zone: "hand" } } as const;

const wholePiles = ({ controller, zones }: { controller: unknown; zones: string[] }) =>
  says(controller, "target")
    ? undefined
    : { kind: "union", of: zones.map((zone) => ({ kind: "all", filter: { controller, zone } })) };

const DISCARD_SOME = { kind: "discard", what: { kind: "choose", ...IN_HAND } } as const;

/** Drawing, discarding and looking. */
export const cards: Rules = {
  action: [
    phrase("draw(s) {cardCount}", { kind: "draw" }),
    phrase("mill(s) {cardCount}", { kind: "mill" }),
    phrase("scry/scries {amount:numeral}", { kind: "scry" }),
    phrase("surveil(s) {amount:numeral}", { kind: "surveil" }),
    phrase("discard(s) {what:cardChoice}", { kind: "discard", what: IN_HAND }),
    phrase(
      "discard(s) all {what.filter:card}",
      { kind: "discard", what: { kind: "all", ...IN_HAND } },
      { printIf: (discard) => !pick(discard, ["what", "filter", "controller"]) },
    ),
    phrase("discard(s) {what:cardsOrPile}", { kind: "discard" }),
    phrase("look(s) at {what:cardsOrPile}", { kind: "look" }),
    phrase("reveal(s) {what:cardsOrPile}", { kind: "reveal" }),
    phrase("draw(s) up to {amount:number} cards", { kind: "draw", upTo: true }),
    phrase("discard(s) a card [at random<what.random>] for each {what.count:counted}", DISCARD_SOME),
    phrase("discard(s) [a number of] cards [at random<what.random>] equal to {what.count:quantity}", DISCARD_SOME),
    phrase("reveal(s) a number of cards from {what.filter:pile} equal to {what.count:quantity}", {
      kind: "reveal",
      what: { kind: "choose" },
    }),
  ],
  cardCount: [
    synonym("another card", { amount: 1 }),
    phrase("{howMany!} cards/card"),
    phrase("[a number of] cards equal to {amount:quantity}"),
    synonym("{amount.of.0:number} cards plus {amount.of.1:cardinal}", { amount: { kind: "sum" } }),
  ],
  cardsOrPile: [
    phrase("{wholePile}"),
    phrase("{things}"),
    synonym("{controller:whose} {zones:pileNames}", undefined, { read: wholePiles }),
    phrase("{of.0:thing} and {of.1:wholePile}", { kind: "union" }),
  ],
  wholePile: [phrase("{filter:pile}", { kind: "all" })],
  pileNames: [list("pileName", "and", { min: 2 })],
  objects: [synonym("(all the|the) cards (in|from) {filter:pile}", { kind: "all" })],
  choice: [
    ...["reveal", "look"].map((of) =>
      synonym("{cardChoice} from it [@one {filter:qualifiers+}]", {
        filter: { among: { kind: "result", of }, zone: THEIR_ZONE },
      }),
    ),
    synonym("{cardChoice} {filter:place}", undefined, { only: ({ random }: { random?: true }) => random }),
    synonym("a random @one {filter:placed+}", { kind: "choose", random: true }),
  ],
};
