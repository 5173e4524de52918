import { phrase, type Rules } from "../rules.ts";

const COUNTERED = "if that spell is countered this way,";
const NOT_GRAVEYARD = "instead of (putting it into its owner's|into that player's) graveyard";

export const spells: Rules = {
  command: [
    phrase("counter {what:things}", { kind: "counter" }),
    phrase(`counter {what:things}. ${COUNTERED} {counteredTo} ${NOT_GRAVEYARD}`, { kind: "counter" }),
  ],
  counteredTo: [
    phrase("exile it<to=exile>|put it into its owner's hand<to=hand>|put it on top of its owner's library<to=library>"),
  ],
  action: [
    phrase("copy/copies {what:object} [twice<amount=2>] [{newTargets}]", { kind: "copySpell" }),
    phrase("choose(s) new targets for {what:object}", { kind: "chooseNewTargets" }),
  ],
  newTargets: [
    phrase("(and|. you) may choose (new targets|a new target) for (the|that) (copy|copies)", { newTargets: true }),
  ],
  instruction: [
    phrase("you may cast {effects.0.what:thing} without paying (its|their) mana (cost|costs)", {
      kind: "may",
      effects: [{ kind: "cast", free: true }],
    }),
  ],
};
