import { type Effect, mentions, once, type Profile, Type } from "stackwise/engine";
import { type Clause, Touch } from "../policy/cards/clause.ts";
import { clausesOf } from "../policy/cards/clauses.ts";
import { enginesOf, typicalPoints } from "../policy/cards/points.ts";
import { arrivalsOf, Role } from "../policy/cards/purpose.ts";
import { traitsOf } from "../policy/cards/traits.ts";
import { HAND_SET_POLICY } from "../policy/parameters.ts";
import { playedWorth } from "../policy/worth.ts";

/** The most that one clause counts for. */
const MOST_POINTS = 8;

/** Points, by what they are for. */
export class Leanings {
  cards = 0;
  damage = 0;
  tokens = 0;
  removal = 0;
  sweeping = 0;
  growth = 0;

  add(other: Leanings): void {
    this.cards += other.cards;
    this.damage += other.damage;
    this.tokens += other.tokens;
    this.removal += other.removal;
    this.sweeping += other.sweeping;
    this.growth += other.growth;
  }

  addInstructions(effects: readonly Effect[], weight: number): this {
    for (const clause of clausesOf(effects)) {
      const kind = kindOf(clause);
      if (kind !== null && clause.mode <= 0) this[kind] += weight * Math.min(MOST_POINTS, typicalPoints(clause));
    }
    return this;
  }
}

function kindOf({ touch, to, unseen }: Clause) {
  if (touch === Touch.Draw || touch === Touch.Discard || unseen || mentions(to, "graveyard")) return "cards";
  if (touch === Touch.Life || (touch === Touch.Damage && !mentions(to, "creature"))) return "damage";
  if (touch === Touch.Points) return "tokens";
  if (touch === Touch.Pump) return "growth";
  if (touch > Touch.Tap && touch !== Touch.Edict) return null;
  return mentions(to, "all") ? "sweeping" : "removal";
}

/** What the evaluator knows of a card, wherever it is. */
export interface Sketch {
  readonly whenCast: Leanings;
  readonly turnAfterTurn: Leanings;
  readonly worth: number;
  readonly burn: number;
  /** Each is 0 or 1. */
  readonly creature: number;
  readonly answer: number;
}

export const sketchOf = once((profile: Profile): Sketch => {
  const { role, burn } = traitsOf(profile);
  return {
    whenCast: [profile.spell.effects, ...arrivalsOf(profile)].reduce(
      (sum, effects) => sum.addInstructions(effects, 1),
      new Leanings(),
    ),
    turnAfterTurn: enginesOf(profile).reduce(
      (sum, { effects, weight }) => sum.addInstructions(effects, weight),
      new Leanings(),
    ),
    worth: Math.min(2 * MOST_POINTS, playedWorth(profile, HAND_SET_POLICY)),
    burn,
    creature: Number((profile.types & Type.Creature) !== 0),
    answer: Number(role >= Role.Removal),
  };
});
