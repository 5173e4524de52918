import { countIn, type Game, type Seat, Step, seatAfter, Zone } from "stackwise/engine";
import { logLife } from "../policy/worth.ts";
import { Side } from "./side.ts";

/** Each is the seat's amount less the opponent's, so the two seats' chances add up to one. */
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
] as const;

export type Feature = (typeof FEATURES)[number];

const EARLY_MANA = 5;
const MOST_LIFE = 40;
const LONGEST_RACE = 6;

const turnsToKill = (attacker: Side, defender: Side) =>
  Math.min(LONGEST_RACE, Math.ceil(defender.life / (attacker.damageAgainst(defender, defender.blockers) + 0.01)));

/** Adds one player's amounts, in the order of `FEATURES`. */
function addSide(out: Float64Array, sign: number, side: Side, other: Side, movesNext: boolean, library: number): void {
  let index = 0;
  const add = (amount: number) => {
    out[index] = (out[index++] as number) + sign * amount;
  };
  const life = Math.max(1, other.life);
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
  add(1 / (1 + library));
}

/** Fills `out` in the order of `FEATURES`. It reads whatever cards `game` holds: mask it to keep a hand secret. */
export function featuresOf(game: Game, seat: Seat, out: Float64Array): void {
  const opponent = seatAfter(game, seat);
  const mine = new Side(game, seat);
  const theirs = new Side(game, opponent);
  const movesNext = (game.active === seat) === game.step < Step.CombatDamage;
  out.fill(0);
  addSide(out, 1, mine, theirs, movesNext, countIn(game, seat, Zone.Library));
  addSide(out, -1, theirs, mine, !movesNext, countIn(game, opponent, Zone.Library));
}
