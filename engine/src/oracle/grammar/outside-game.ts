import type { Filter } from "../../card/index.ts";
import { DID, may, onlyIf } from "../../keywords/parts.ts";
import { phrase, type Rules, synonym, terminal } from "./rules.ts";

const OUTSIDE: Filter = { zone: "exile", outsideGame: true };
const MOST_WORDS = 30;

/** A game has no sideboards and no commanders, so of what reaches for them only the rest can happen. */
export const outsideGame: Rules = {
  place: [phrase("from outside the game", OUTSIDE)],
  playableFrom: [phrase("outside the game", OUTSIDE)],
  compound: [
    // CR 701.48a.
    synonym("[you] learn", [
      may({ kind: "discard", what: { kind: "choose", filter: { zone: "hand" } } }),
      onlyIf(DID, { kind: "draw", amount: 1 }),
    ]),
  ],
  sentence: [
    synonym(
      "you may reveal a @one {card} from outside the game or choose a face-up @one {card} in exile. put that card into your hand",
      undefined,
      {
        read: (filter: Filter) => [
          may({
            kind: "move",
            what: { kind: "choose", filter: { ...filter, faceDown: false, zone: "exile" } },
            to: "hand",
          }),
        ],
      },
    ),
  ],
  objects: [
    synonym("all commanders you own from the command zone and from your graveyard", {
      kind: "all",
      filter: { commander: true, zone: "graveyard", controller: "you" },
    }),
  ],
  ability: [phrase("companion — {requirement:deckRequirement}", { kind: "keyword", keyword: "companion" })],
  deckRequirement: [
    terminal((text) => (/^[^.]*starting deck[^.]*$/.test(text) ? text : undefined), String, MOST_WORDS),
  ],
};
