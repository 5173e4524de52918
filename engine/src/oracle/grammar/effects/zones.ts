import { phrase, type Rules, synonym } from "../rules.ts";

/** A card only ever goes to its owner's hand, library or graveyard (CR 400.3), whoever the text names. */
const OWNERS = "(its owner's|your|their|their owners's|their owner's|that player's)";

/** Moving objects between zones. */
export const zones: Rules = {
  action: [
    phrase(
      "exile(s) {what:cardsOrPile} [face down<faceDown>] [{withCounters:withCounters}] [until ~ leaves the battlefield<untilSourceLeaves>]",
      { kind: "exile" },
    ),
    phrase("(put(s)|return(s)) {what:things} {destination}", { kind: "move" }),
    synonym("return(s) {destination} {what:things}", { kind: "move" }),
    phrase(`shuffle(s) {what:cardsOrPile} into ${OWNERS} (library|libraries)`, {
      kind: "move",
      to: "library",
      position: "shuffled",
    }),
  ],
  compound: [
    synonym("put {0.what:things} {0:destination} and {1.what:things} {1:destination}", [
      { kind: "move" },
      { kind: "move" },
    ]),
  ],
  destination: [
    phrase(`(into|to) ${OWNERS} (hand|hands)`, { to: "hand" }),
    phrase(`into ${OWNERS} (graveyard|graveyards)`, { to: "graveyard" }),
    phrase(`[back] on (top|the bottom<position=bottom>) of ${OWNERS} (library|libraries) {ordering}`, {
      to: "library",
    }),
    synonym("(back|[back] on top|on the bottom<position=bottom>) {ordering}", { to: "library" }),
    phrase(`into ${OWNERS} library {position:ordinal} from the top`, { to: "library" }),
    phrase("(onto|to) the battlefield [{arrivals}]", { to: "battlefield" }),
  ],
  ordering: [phrase("[in a random order<randomOrder>] [in any order]")],
  arrivals: [phrase("{arrival} [[and] {arrivals}]")],
  arrival: [
    phrase("tapped<tapped>|attacking<attacking>|face down<faceDown>"),
    phrase("under (its|their|his|her) (owner|owners)'s control", { toOwner: true }),
    synonym("under your control", { underYourControl: true }),
    phrase("{withCounters:withCounters}"),
  ],
  withCounters: [phrase("with {counters} on (it|them)")],
};
