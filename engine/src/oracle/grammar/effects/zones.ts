import type { Of, Selector } from "../../../card/index.ts";
import { reference, SAME_SUBJECT, selfIn, THEIR_ZONE, THEM } from "../../link/surface.ts";
import { kindOf, says, type Tree } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym, wording } from "../rules.ts";

/** A card only ever goes to its owner's hand, library or graveyard (CR 400.3), whoever the text names. */
const OWNERS =
  "((their/its|its/their) (owners/owner|owner/owners)'s|(his|her) owner's|your|their|that player's|that|the)";

const goesBack = (move: unknown) => says(move, "target") || says(move, "self") || says(move, "selfIn");

const topOrBottom = ({ who, what, position }: Tree) => ({
  kind: "oneOf",
  ...(who !== undefined && { who }),
  options: [
    [{ kind: "move", what, to: "library", ...(position !== undefined && { position }) }],
    [{ kind: "move", what: kindOf(what) === "target" ? SAME_SUBJECT : what, to: "library", position: "bottom" }],
  ],
});

const byTheSamePlayer = (moves: Tree[]) => moves.map((move) => ({ who: SAME_SUBJECT, ...move }));

/** Moving objects between zones. */
export const zones: Rules = {
  action: [
    phrase(
      "exile(s) {what:cardsOrPile} [face down<faceDown>] [{withCounters:withCounters}] [until ~ leaves the battlefield<untilSourceLeaves>]",
      { kind: "exile" },
    ),
    wording(
      "return(s) ({what:severalThings} @many|{what:things} @one) {wayBack}",
      { kind: "move" },
      { printIf: goesBack },
    ),
    wording("put(s) {what:severalThings} @many {destination}", { kind: "move" }),
    phrase("(put(s)|return(s)) {what:things} @one {destination}", { kind: "move" }),
    synonym("put ~ {destination} from your graveyard", { kind: "move", what: selfIn("graveyard") }),
    synonym("shuffle ~ into your library from your graveyard", {
      kind: "move",
      what: selfIn("graveyard"),
      to: "library",
      position: "shuffled",
    }),
    synonym("put(s) {what:someOfThem} {destination}", { kind: "move" }),
    synonym("exile(s) {what:someOfThem} [face down<faceDown>]", { kind: "exile" }),
    synonym("(return(s)|put(s)) {destination} {what:things}", { kind: "move" }),
    phrase(`shuffle(s) {what:cardsOrPile} @one into ${OWNERS} (library|libraries)`, {
      kind: "move",
      to: "library",
      position: "shuffled",
    }),
  ],
  plainInstruction: [
    synonym(
      `{who:player!} put(s) {what:object} (on [their choice of] [the] top or bottom of ${OWNERS} library|into their library {position:ordinal} from the top or on the bottom)`,
      undefined,
      { read: topOrBottom },
    ),
    synonym(`put {what:object} on [your choice of] the top or bottom of ${OWNERS} library`, undefined, {
      read: topOrBottom,
    }),
  ],
  compound: [
    synonym("(put|return) {placements}"),
    synonym("{0.who:player!} (put(s)|return(s)) {placements}", undefined, { read: byTheSamePlayer }),
  ],
  placements: [list("placement", "and", { min: 2 })],
  placement: [
    synonym("{what:things} {destination}", { kind: "move" }),
    synonym("{what:someOfThem} {destination}", { kind: "move" }),
  ],
  someOfThem: [synonym("(one|{count:cardinal})", { kind: "choose", filter: { among: THEM, zone: THEIR_ZONE } })],
  destination: [
    phrase(`(into|to) ${OWNERS} (hands/hand|hand/hands)`, { to: "hand" }),
    phrase(`into ${OWNERS} (graveyards/graveyard|graveyard/graveyards)`, { to: "graveyard" }),
    phrase(
      `[back] on (top|the bottom<position=bottom>) of ${OWNERS} (libraries/library|library/libraries) {ordering}`,
      {
        to: "library",
      },
    ),
    synonym("(back|[back] on top|on the bottom<position=bottom>) {ordering}", { to: "library" }),
    phrase(`into ${OWNERS} library {position:ordinal} from the top`, { to: "library" }),
    phrase("(onto|to|on) the battlefield [{arrivals}]", { to: "battlefield" }),
  ],
  ordering: [phrase("[in a random order<randomOrder>] [in any order]")],
  arrivals: [phrase("{arrival} [[and] {arrivals}]")],
  arrival: [
    wording("tapped and attacking", { tapped: true, attacking: true }),
    phrase("tapped<tapped>|attacking<attacking>|face down<faceDown>"),
    phrase("under (their/its|its/their|his|her) (owners/owner|owner/owners)'s control", { toOwner: true }),
    synonym("under your control", { underYourControl: true }),
    phrase("{withCounters:withCounters}"),
    phrase("attached to {host:thing}"),
  ],
  withCounters: [
    synonym("with one fewer {counter:counterKind} counter on it", undefined, {
      read: ({ counter }: { counter: string }) => ({
        counter,
        amount: {
          kind: "difference",
          of: { kind: "counters", counter, on: reference("object", { possessive: true }) },
          minus: 1,
        },
      }),
    }),
    phrase("with {counters} on (it|them)"),
  ],
  severalThings: [
    wording("{objects}", undefined, { printIf: (what) => kindOf(what) !== "result" }),
    wording("{choice}", undefined, {
      printIf: ({ count, upTo }: Of<Selector, "choose">) => (count ?? (upTo ? 2 : 1)) !== 1,
    }),
  ],
  wayBack: [
    wording("to their/its owners/owner 's hands/hand", { to: "hand" }),
    wording("to the battlefield [{arrivals}]", { to: "battlefield" }),
  ],
};
