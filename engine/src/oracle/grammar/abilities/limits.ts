import type { Ability, Of } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { steps, YOUR_TURN } from "../common.ts";
import type { Rules } from "../rules.ts";
import { phrase, table } from "../rules.ts";

type Activated = Of<Ability, "activated">;

export const YOUR_UPKEEP = { kind: "and", of: [YOUR_TURN, { kind: "step", steps: ["upkeep"] }] };
const THEIR_TURN = { kind: "turnOf", who: "opponents" };

/** When, and how often, a spell may be cast or an ability activated. */
export const limits: Rules = {
  limits: [phrase("{limit} [(and|,|, and) {limits}]")],
  limit: [
    phrase("only (as a sorcery|any time you could cast a sorcery)", { sorcerySpeed: true }),
    phrase("only {condition:timings}"),
    phrase("only once", { once: true }),
    phrase("only (as a instant|any time you could cast a instant)", { instantSpeed: true }),
    phrase("no more than {perTurn:cardinal} times each turn", undefined, {
      only: ({ perTurn = 0 }: Activated) => perTurn > 2,
    }),
    phrase("only once each turn", { perTurn: 1 }),
    phrase("(only|no more than) twice each turn", { perTurn: 2 }),
  ],
  timing: [
    phrase("during your turn", YOUR_TURN),
    phrase("during your upkeep", YOUR_UPKEEP),
    phrase("during a opponent's turn", THEIR_TURN),
    phrase("during {of.0.who:whose} turn [,] {of.1:partOfTurn}", { kind: "and", of: [{ kind: "turnOf" }] }),
    phrase("during combat on {of.0.who:whose} turn", {
      kind: "and",
      of: [{ kind: "turnOf" }, steps("beginCombat", "endCombat")],
    }),
    phrase(
      "during {of.0.who:whose} {of.1.steps.0:stepName}",
      { kind: "and", of: [{ kind: "turnOf" }, { kind: "step" }] },
      { only: (step) => !says(step, "beginCombat") },
    ),
    phrase(
      "during (any|the) {steps.0:stepName} [step]",
      { kind: "step" },
      { only: (step) => !says(step, "beginCombat") },
    ),
    phrase("{partOfTurn}"),
    phrase("during the declare (attackers<steps.0=declareAttackers>|blockers<steps.0=declareBlockers>) step", {
      kind: "step",
    }),
    phrase("if {conditions}"),
  ],
  partOfTurn: table({
    "during combat": steps("beginCombat", "endCombat"),
    "before attackers are declared": steps("upkeep", "beginCombat"),
    "before blockers are declared": steps("upkeep", "declareAttackers"),
    "before the combat damage step": steps("upkeep", "declareBlockers"),
    "during combat before blockers are declared": steps("beginCombat", "declareAttackers"),
    "during combat after blockers are declared": steps("declareBlockers", "endCombat"),
    "during the end of combat step": steps("endCombat", "endCombat"),
    "after combat": steps("main2", "cleanup"),
  }),
};
