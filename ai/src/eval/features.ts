import { countBits, type Game, Mana, type Seat, Step, seatAfter } from "stackwise/engine";
import { menace, untappedOf } from "../policy/combat/attacks.ts";
import { HAND_SET_POLICY } from "../policy/parameters.ts";
import { logLife } from "../policy/worth.ts";
import { Side } from "./side.ts";

/** What the evaluator knows of each player. */
export const FEATURES = [
  /** Whether the next attack is the player's. */
  "toMove",
  "life",
  "logLife",
  "creatures",
  "power",
  "toughness",
  "evasivePower",
  "combatKeywords",
  "abilities",
  "otherPermanents",
  "planeswalkers",
  "loyalty",
  /** The first five sources of mana, and the rest. */
  "earlyMana",
  "lateMana",
  "hand",
  "spellsInHand",
  "removalInHand",
  /** Spells that the lands in play and in hand cannot cast. */
  "strandedInHand",
  /** Lands in hand that will be among the first five. */
  "landsToCome",
  "graveyardPlays",
  /** The share of the other's life that an all-out attack takes. */
  "pressure",
  /** The next attack is the player's, and takes all of it. */
  "lethalOnBoard",
  /** The share of the other's life that the burn in hand takes, squared. */
  "burnReach",
  /** Whether the player's attacks would finish first. */
  "raceLead",
  "emptyLibrary",
  "landsInHand",
  "creaturesInHand",
  "countersInHand",
  "tricksInHand",
  "burnInHand",
  /** Spells that can be cast after the next land drop: how many, and their points. Then the points of the others. */
  "castable",
  "castableWorth",
  "laterWorth",
  /** How much of the next turn's mana those spells could use. */
  "manaToSpend",
  "colors",
  /** The points of the best creature, and of all of them. */
  "bestCreature",
  "armyWorth",
  "creatureAbilities",
  /** Points for what permanents do as they leave. */
  "legacies",
  /** The mana values of the permanents. */
  "boardCost",
  "equipment",
  "blockers",
  "airBlockers",
  "tappedBlockers",
  /** The points that the next attack gains against sound blocks, and whether no block survives it. */
  "attackGain",
  "unstoppable",
  "turnsToKill",
  "lowLife",
  "poison",
  /** The monarchy and the initiative. */
  "crowns",
  "graveyard",
  "library",
] as const;

export type Feature = (typeof FEATURES)[number];

const EARLY_MANA = 5;
const MOST_LIFE = 40;
const LONGEST_RACE = 6;

const turnsToKill = (attacker: Side, defender: Side) =>
  Math.min(LONGEST_RACE, Math.ceil(defender.life / (attacker.damageAgainst(defender, defender.blockers) + 0.01)));

/** Past these, more decides nothing, and a fitted model has seen too few to be trusted. */
const MOST = { amount: 60, attack: 25, count: 12 };
const LOW_LIFE = 6;

/** The inputs of the evaluator: the features of the player whose attack is next, and then those of the other. */
export const INPUTS = 2 * FEATURES.length;

/** Writes one player's amounts, in the order of `FEATURES`. */
function writeSide(game: Game, out: Float64Array, side: Side, other: Side, movesNext: boolean): void {
  let index = movesNext ? 0 : FEATURES.length;
  const add = (amount: number) => {
    out[index++] = Math.min(MOST.amount, amount);
  };
  const { life } = other;
  const damage = side.damageAgainst(other, movesNext ? other.untappedBlockers : other.blockers);
  const earlyMana = Math.min(EARLY_MANA, side.mana);
  const race = turnsToKill(side, other);
  add(Number(movesNext));
  add(Math.min(MOST_LIFE, side.life));
  add(logLife(side.life));
  add(side.creatures);
  add(side.power);
  add(side.toughness);
  add(side.evasivePower);
  add(side.combatKeywords);
  add(side.abilities);
  add(side.otherPermanents);
  add(side.planeswalkers);
  add(side.loyalty);
  add(earlyMana);
  add(Math.min(EARLY_MANA, side.mana - earlyMana));
  add(side.hand);
  add(side.spells);
  add(side.removal);
  add(side.stranded);
  add(Math.min(side.landsInHand, EARLY_MANA - earlyMana));
  add(side.graveyardPlays);
  add(Math.min(1, damage / life));
  add(Number(movesNext && damage >= life));
  add(Math.min(1, side.burn / life) ** 2);
  add(Number(race < LONGEST_RACE && race < turnsToKill(other, side) + Number(movesNext)));
  add(1 / (1 + side.library));
  add(side.landsInHand);
  add(side.creaturesInHand);
  add(side.countersInHand);
  add(side.tricksInHand);
  add(Math.min(MOST.count, side.burn));
  add(side.castable);
  add(side.castableWorth);
  add(side.laterWorth);
  add(Math.min(side.manaInHand, side.nextMana, MOST.count));
  add(countBits(side.manaTypes & Mana.Colored));
  let best = 0;
  let army = 0;
  for (const { worth } of side.army) {
    best = Math.max(best, worth);
    army += worth;
  }
  add(best);
  add(army);
  add(side.creatureAbilities);
  add(side.legacies);
  add(side.boardCost);
  add(side.equipment);
  add(Math.min(MOST.count, side.blockers));
  add(Math.min(MOST.count, side.airBlockers));
  add(Math.min(MOST.count, side.blockers - side.untappedBlockers));
  const threat = menace(game, side.army, movesNext ? untappedOf(game, other.army) : other.army, life, HAND_SET_POLICY);
  add(Math.min(MOST.attack, threat));
  add(Number(threat >= HAND_SET_POLICY.lethalThreat));
  add(race);
  add(Math.max(0, LOW_LIFE - side.life));
  add(side.poison);
  add(side.crowns);
  add(Math.min(2 * MOST.count, side.graveyard));
  add(Math.min(2 * MOST.count, side.library));
}

/**
 * Fills `out` with the `INPUTS`, and returns the seat whose attack is next. It reads whatever cards `game` holds: mask
 * it to keep a hand secret.
 */
export function featuresOf(game: Game, out: Float64Array): Seat {
  const seat = game.step < Step.CombatDamage ? game.active : seatAfter(game, game.active);
  const mover = new Side(game, seat);
  const waiter = new Side(game, seatAfter(game, seat));
  writeSide(game, out, mover, waiter, true);
  writeSide(game, out, waiter, mover, false);
  return seat;
}
