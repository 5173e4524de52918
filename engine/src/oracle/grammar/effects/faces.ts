import type { Condition } from "../../../card/condition.ts";
import type { Effect } from "../../../card/effect.ts";
import type { Of } from "../../../card/node.ts";
import type { Quantity } from "../../../card/quantity.ts";
import { both, compares, not } from "../../../keywords/parts.ts";
import { IT } from "../../link/surface.ts";
import { pick } from "../../syntax/tree.ts";
import { YOUR_TURN } from "../common.ts";
import type { Rules } from "../rules.ts";
import { phrase, synonym } from "../rules.ts";

const SPELLS_LAST_TURN = { kind: "compare", value: { kind: "spellsLastTurn" } } as const;

const EARLY_TURN = both(YOUR_TURN, compares({ kind: "turnsTaken" }, "atMost", 3));

/** "If it has three or more ritual counters on it, remove them and …" names all of that kind. */
function spendingCounters({
  condition,
  optional,
  effects,
}: {
  condition: Condition;
  optional?: true;
  effects: Effect[];
}) {
  const counted = pick(condition, ["value"]) as Of<Quantity, "counters"> | undefined;
  if (counted?.kind !== "counters" || !counted.counter) return undefined;
  const spent: Effect[] = [{ kind: "removeCounters", from: IT, counter: counted.counter }, ...effects];
  return [{ kind: "if", condition, effects: optional ? [{ kind: "may", effects: spent }] : spent }];
}

/** Transforming, manifesting, and conditions on earlier turns. */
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
  happening: [phrase("transform(s) into (this face|~)", { on: "transform" })],
  condition: [
    phrase("no spells were cast last turn", { ...SPELLS_LAST_TURN, is: "exactly", to: 0 }),
    phrase("a player cast two or more spells last turn", { ...SPELLS_LAST_TURN, is: "atLeast", to: 2 }),
    phrase("it's your first, second, or third turn of the game", EARLY_TURN),
    phrase("it entered from your graveyard or (was cast|you cast it) from your graveyard", {
      kind: "and",
      of: [
        { kind: "is", what: "eventSubject", filter: { owner: "you" } },
        {
          kind: "or",
          of: [
            { kind: "happened", event: { on: "enter", subject: "eventSubject", from: "graveyard" } },
            { kind: "wasCast", what: "eventSubject", from: "graveyard" },
          ],
        },
      ],
    }),
  ],
  playerHappening: [
    phrase("unlock(s) this door", { on: "unlock", subject: "self" }),
    phrase("fully unlock(s) a Room", { on: "fullyUnlock" }),
  ],
  body: [
    synonym(
      "if {condition:condition}, [you may<optional>] remove (those counters|them|all of them) (and|,) {effects:clauses}",
      undefined,
      { read: spendingCounters },
    ),
  ],
  ability: [
    synonym("you can't cast ~ during your first, second, or third turns of the game", {
      kind: "castOnlyIf",
      condition: not(EARLY_TURN),
    }),
  ],
  replacement: [
    phrase("as ~ transforms into (this face|~), {change.effects:sentences}", {
      event: { on: "transform", subject: "self" },
      change: { kind: "first" },
    }),
  ],
};
