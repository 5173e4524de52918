import { IT, reference, THAT_PLAYER, THEM } from "../../link/surface.ts";
import { phrase, type Rules, synonym, table, vocabulary, wording } from "../rules.ts";

const NOUNS = [
  "creature",
  "card",
  "permanent",
  "spell",
  "land",
  "artifact",
  "enchantment",
  "planeswalker",
  "token",
  "ability",
];

/**
 * Words that point back. Pronouns are resolved by linking. Each selector also has a wording that needs no
 * antecedent, which is printed where a pronoun would be misread.
 */
export const references: Rules = {
  referenceNoun: [vocabulary(NOUNS, (noun, form) => (form === 0 ? `${noun}s` : noun))],
  object: [
    phrase("(it|him|her|he|she)", IT),
    synonym("(itself|himself|herself)", reference("object", { possessive: true })),
    phrase("(that|the) @one {noun:referenceNoun+}", IT),
    synonym(
      "that (creature or planeswalker|artifact or enchantment|artifact or creature|creature or Vehicle)",
      reference("object", { noun: "permanent" }),
    ),
    synonym("(that|the) {noun:subtype}", IT),
    synonym("that spell or ability", reference("object", { noun: "spell" })),
    wording("it", "each"),
    wording("itself", "dealer"),
    phrase("{target}"),
    phrase("the triggering object", "eventSubject"),
    phrase("the event's other object", "eventOther"),
    phrase("the sacrificed (permanent|creature|artifact|land|enchantment)", { kind: "result", of: "sacrifice" }),
    phrase("the created token", { kind: "result", of: "createToken" }),
    phrase("the {of:participle} (card|creature|spell|permanent|creature card)", { kind: "result" }),
    phrase("the card exiled with ~", "linked"),
    synonym(
      "the creature you (control<controller=you>|don't control<controller=opponents>)",
      reference("object", { noun: "creature" }),
    ),
    phrase("the object in question", "candidate"),
    synonym("(it|that card) from (your|their|a|its owner's) graveyard", reference("object", { noun: "card" })),
  ],
  objects: [
    phrase("(them|they)", THEM),
    phrase("(those|the) {noun:referenceNoun}", THEM),
    synonym("those {noun:subtypeNoun}", THEM),
    phrase("the (rest|other|other cards)", "rest"),
    phrase("the {of:participle} (cards|creatures|permanents)", { kind: "result" }),
    synonym("(the|all) cards exiled with ~", "linked"),
    phrase("the {id:ordinalFromZero} targets", { kind: "targeted" }),
    phrase("the triggering objects", "eventSubject"),
  ],
  target: [phrase("the {id:ordinalFromZero} target", { kind: "targeted" })],
  participle: table({
    exiled: "exile",
    discarded: "discard",
    revealed: "reveal",
    milled: "mill",
    chosen: "choose",
    found: "search",
    drawn: "draw",
    destroyed: "destroy",
    countered: "counter",
    viewed: "look",
    moved: "move",
    affected: "modify",
    sacrificed: "sacrifice",
    created: "createToken",
    tapped: "tap",
    untapped: "untap",
    marked: "putCounters",
    dreaded: "manifestDread",
  }),
  its: [
    phrase("(its|his|her)", reference("object", { possessive: true })),
    wording("its", IT),
    wording("its", "each"),
    wording("its", "dealer"),
    phrase("their", reference("objects", { possessive: true })),
    phrase("{object}'s"),
  ],
  player: [
    phrase("(that|the) (player|opponent)", THAT_PLAYER),
    wording("that player", "each"),
    synonym("that player or that (planeswalker|permanent)'s controller", {
      kind: "controllerOf",
      of: reference("recipient"),
    }),
    phrase("{target}"),
    phrase("the triggering player", "eventPlayer"),
    phrase("the affected player", "eventOther"),
  ],
  players: [synonym("they", THAT_PLAYER)],
  recipient: [
    synonym("that (player or planeswalker|permanent or player|creature or player)", reference("recipient")),
    synonym("them", THAT_PLAYER),
    phrase("the player or planeswalker {of:object} (is|'s) attacking", { kind: "attackedBy" }),
  ],
};
