import { mentions, once, type Profile } from "stackwise/engine";
import { Touch } from "../cards/clause.ts";
import { clausesOf } from "../cards/clauses.ts";
import { typicalPoints } from "../cards/points.ts";

/** What a creature's own triggers add to its attack. */
export interface Spurs {
  readonly power: number;
  readonly toughness: number;
  /** Points for attacking, and for dealing damage to a player. */
  readonly forAttacking: number;
  readonly forHitting: number;
}

export const NO_SPURS: Spurs = { power: 0, toughness: 0, forAttacking: 0, forHitting: 0 };

/** Many such triggers find nothing to work on, or have a cost. */
const RELIABILITY = 0.6;

export const spursOf = once(({ triggers }: Profile): Spurs => {
  const spurs = { ...NO_SPURS };
  for (const { own, on, pattern, ability } of triggers) {
    const hits = on === "damage" && (mentions(pattern.other, "players") || mentions(pattern.other, "opponents"));
    if (!own || (on !== "attack" && !hits) || ability.condition) continue;
    for (const clause of clausesOf(ability.effects)) {
      if (clause.when !== null || clause.mode > 0) continue;
      if (!hits && clause.touch === Touch.Pump && clause.to === "self") {
        spurs.power += typeof clause.amount === "number" ? clause.amount : 0;
        spurs.toughness += typeof clause.toughness === "number" ? clause.toughness : 0;
      } else spurs[hits ? "forHitting" : "forAttacking"] += RELIABILITY * typicalPoints(clause);
    }
  }
  return spurs;
});
