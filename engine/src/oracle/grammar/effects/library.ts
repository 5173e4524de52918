import type { Condition, Effect, Filter } from "../../../card/index.ts";
import { IT, THAT_PLAYER, THEM } from "../../link/surface.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

const OWN = "(your/their|their|his or her)";
const IN_LIBRARY = { filter: { zone: "library" } } as const;
const PILE = { kind: "result", of: "piles" } as const;
const TAKE_PILE = "put (one<0.chooser=you>|that) pile {1:destination} and the other {2:destination}";

const sharePiles = (piles: object) =>
  [
    { kind: "piles", what: THEM, ...piles },
    { kind: "move", what: PILE },
    { kind: "move", what: "rest" },
  ] as Effect[];

/** Searching, going through the top of a library, and piles. */
export const library: Rules = {
  action: [
    phrase("search(es) {what.filter.owner:whose} {searched} for {what:sought}", { kind: "search", what: IN_LIBRARY }),
    phrase(`search(es) ${OWN} {searched} for {what.of:soughtList}`, { kind: "search", what: { kind: "union" } }),
    phrase(`shuffle(s) [${OWN} (library|libraries)]`, { kind: "shuffle" }),
    phrase(`reveal(s) cards from the top of ${OWN} library until (you/they|they) reveal {hits}`, {
      kind: "revealUntil",
    }),
    phrase(`exile(s) cards from the top of ${OWN} library until (you/they|they) exile {hits}`, {
      kind: "revealUntil",
      exile: true,
    }),
    phrase("draw(s) a card for each card exiled from (their|your) hand this way", {
      kind: "draw",
      amount: { kind: "resultAmount", of: "foundInHand" },
    }),
    synonym(`reveal(s) cards from the top of ${OWN} library until {hits} (is|are) revealed`, { kind: "revealUntil" }),
    phrase(
      "separate(s) {what:things} into (a face-up pile and a face-down pile<firstFaceUp>|two piles), of which {chooser:player!} choose(s) one",
      { kind: "piles" },
    ),
  ],
  searched: [
    phrase("library"),
    phrase("library and-or graveyard", { alsoIn: ["graveyard"], optionalLibrary: true }),
    phrase("(library and graveyard|graveyard and library)", { alsoIn: ["graveyard"] }),
    phrase("(library and-or hand|hand and-or library)", { alsoIn: ["hand"], optionalLibrary: true }),
    phrase("(graveyard, hand, and library|hand, graveyard, and library)", { alsoIn: ["graveyard", "hand"] }),
    phrase("(graveyard, hand,|library, hand,|library, graveyard,) and-or (library|graveyard|hand)", {
      alsoIn: ["graveyard", "hand"],
      optionalLibrary: true,
    }),
  ],
  sought: [
    phrase("{cardChoice}"),
    phrase("all {filter:card}", { kind: "all" }),
    phrase("a {filter.anyOf:eitherCard}", { kind: "choose" }),
  ],
  eitherCard: [list("oneCard", "or a|or", { between: ", [a]", min: 2 })],
  oneCard: [phrase("@one {card}")],
  soughtList: [list("soughtItem", "and|and-or|, and", { between: ", ", min: 2 })],
  soughtItem: [phrase("{cardChoice}", IN_LIBRARY)],
  hits: [
    phrase("a {filter:oneCard}"),
    phrase("{count:number} {filter:card}"),
    synonym("a {eitherCard}", undefined, { read: (anyOf: Filter[]) => ({ filter: { anyOf } }) }),
  ],
  plainInstruction: [
    phrase("if you (search|searched) your library this way, shuffle [it]", { kind: "shuffle", ifSearched: true }),
  ],
  sentence: [
    synonym(
      "separate {0.what:objects} into two piles. that player sacrifices all (permanents|creatures) in the pile of their choice",
      [
        { kind: "piles", chooser: THAT_PLAYER },
        { kind: "sacrifice", who: THAT_PLAYER, what: PILE },
      ],
    ),
    synonym(
      `a opponent separates (those cards|them) into two piles. ${TAKE_PILE}`,
      sharePiles({ who: "opponents", chooser: "you" }),
    ),
  ],
  compound: [
    synonym(
      `separate (those cards|them) into a face-down pile and a face-up pile. a opponent chooses one (of those piles|of them|pile). ${TAKE_PILE}`,
      sharePiles({ chooser: "opponents", firstFaceUp: true }),
    ),
    synonym(
      `separate (those cards|them) into two piles. a opponent chooses one (of those piles|of them|pile). ${TAKE_PILE}`,
      sharePiles({ chooser: "opponents" }),
    ),
  ],
  condition: [
    phrase("{what:object} is still in a library", { kind: "isIn", zone: "library" }),
    synonym("you don't put (the card|that card|it) (into your hand|onto the battlefield)", {
      kind: "isIn",
      what: IT,
      zone: "library",
    }),
  ],
  object: [phrase("the matching card", { kind: "result", of: "revealUntil" })],
  objects: [
    phrase("the chosen pile", PILE),
    synonym("the cards {of:participle} this way", { kind: "result" }),
    synonym("those {type} cards", undefined, { read: () => ({ kind: "result", of: "revealUntil" }) }),
    phrase("the matching cards", { kind: "result", of: "revealUntil" }),
    synonym("the rest of (the revealed cards|those cards|the cards [revealed this way]|them)", "rest"),
    synonym("all cards revealed this way that weren't put onto the battlefield", "rest"),
    synonym("the (exiled cards|cards exiled this way) that weren't cast [this way]", "rest"),
    synonym("{count:number} cards from the top of {library}", { kind: "top" }),
  ],
};

/** These come ahead of the plain nouns and conditions, which would take the same words another way. */
export const keptCards: Rules = {
  objects: [
    synonym("(all other cards revealed this way|all other revealed cards|the other cards revealed this way)", "rest"),
  ],
  condition: [
    ...["look", "reveal"].flatMap((of) => {
      const inHand = { kind: "exists", filter: { zone: "hand", among: { kind: "result", of } } } as const;
      return [
        phrase<Condition>("you didn't put a card into your hand this way", { kind: "not", condition: inHand }),
        phrase<Condition>("you put a @one {filter:card+} into your hand this way", inHand),
      ];
    }),
  ],
};
