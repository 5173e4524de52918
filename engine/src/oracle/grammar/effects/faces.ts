import type { Rules } from "../rules.ts";
import { phrase, synonym } from "../rules.ts";

const SPELLS_LAST_TURN = { kind: "compare", value: { kind: "spellsLastTurn" } } as const;

/** Transforming, manifesting, and the turns that werewolves watch. */
export const faces: Rules = {
  command: [
    phrase("(transform|convert) {what:things}", { kind: "transform" }),
    phrase("flip {what:object}", { kind: "flip" }),
  ],
  arrival: [phrase("transformed<transformed>"), synonym("converted<transformed>")],
  action: [
    phrase("manifest(s) dread", { kind: "manifestDread" }),
    phrase("(manifest(s)|cloak(s)<cloak>) {what:things}", { kind: "manifest" }),
  ],
  // The ability is on the face that it names, and so sees only a transformation into that face.
  happening: [phrase("transform(s) into ~", { on: "transform" })],
  condition: [
    phrase("no spells were cast last turn", { ...SPELLS_LAST_TURN, is: "exactly", to: 0 }),
    phrase("a player cast two or more spells last turn", { ...SPELLS_LAST_TURN, is: "atLeast", to: 2 }),
  ],
  playerHappening: [
    phrase("unlock(s) this door", { on: "unlock", subject: "self" }),
    phrase("fully unlock(s) a Room", { on: "fullyUnlock" }),
  ],
};
