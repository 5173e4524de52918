import {
  combatDamageOf,
  controllerOf,
  countersOn,
  damageOn,
  firstIn,
  type Game,
  hasKeyword,
  type Id,
  isCreature,
  isProtectedFrom,
  Keyword,
  keywordsOf,
  lifeOf,
  NONE,
  nextAfter,
  profileOf,
  type Seat,
  seatAfter,
  toughnessOf,
  Zone,
} from "stackwise/engine";
import type { Parameters } from "../parameters.ts";
import { permanentWorth } from "../worth.ts";

export const NOBODY: readonly Fighter[] = [];

export const FATAL_POISON = 10;

/** Poison is counted as the share of a player's life that it is of what they can still take. */
export function biteOf(game: Game, id: Id): number {
  if (!hasKeyword(game, id, Keyword.Infect)) return 1;
  const victim = seatAfter(game, controllerOf(game, id));
  return Math.max(1, lifeOf(game, victim) / Math.max(1, FATAL_POISON - countersOn(game, victim, "poison")));
}

/** A creature as a plan for combat sees it. */
export class Fighter {
  readonly id: Id;
  power: number;
  /** The damage that kills it. */
  toughness: number;
  keywords: number;
  readonly worth: number;
  readonly hasProtection: boolean;
  /** The life that a point of its damage to a player is as good as. */
  readonly bite: number;
  /** False for an attacker of a planeswalker. */
  threatensLife = true;

  // The plan in hand.
  blockers = NOBODY;
  isBlocking = false;
  dies = false;
  /** For an attacker, what its fight gains in material, and the damage that gets through. */
  gain = 0;
  through = 0;

  constructor(game: Game, id: Id, parameters: Parameters) {
    this.id = id;
    this.power = combatDamageOf(game, id);
    this.toughness = toughnessOf(game, id) - damageOn(game, id);
    this.keywords = keywordsOf(game, id);
    this.worth = permanentWorth(game, id, parameters);
    this.bite = biteOf(game, id);
    this.hasProtection = profileOf(game, id).protections.length > 0;
  }
}

const strongestFirst = (a: Fighter, b: Fighter) => b.power - a.power || b.worth - a.worth;

/** Keeps a list strongest first. For the usual handful it is much quicker than `sort`. */
function enlist(fighters: Fighter[], fighter: Fighter): void {
  let place = fighters.length;
  for (; place > 0 && strongestFirst(fighters[place - 1] as Fighter, fighter) > 0; place--)
    fighters[place] = fighters[place - 1] as Fighter;
  fighters[place] = fighter;
}

/** Strongest first. */
export function fightersOf(game: Game, ids: readonly Id[], parameters: Parameters): Fighter[] {
  const fighters: Fighter[] = [];
  for (const id of ids) enlist(fighters, new Fighter(game, id, parameters));
  return fighters;
}

/** A player's creatures, strongest first. */
export function armyOf(game: Game, seat: Seat, parameters: Parameters): Fighter[] {
  const fighters: Fighter[] = [];
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id))
    if (isCreature(game, id)) enlist(fighters, new Fighter(game, id, parameters));
  return fighters;
}

const STRIKES_FIRST = Keyword.FirstStrike | Keyword.DoubleStrike;
const LIFELINK_POINTS = 0.35;

export const fullDamage = ({ power, keywords }: Fighter): number =>
  keywords & Keyword.DoubleStrike ? 2 * power : power;

/** The same, for a creature as it stands in the game. */
export const fullDamageOf = (game: Game, id: Id): number =>
  combatDamageOf(game, id) * (hasKeyword(game, id, Keyword.DoubleStrike) ? 2 : 1);

const isImmune = (game: Game, target: Fighter, source: Fighter) =>
  (target.keywords & Keyword.Indestructible) !== 0 ||
  (target.hasProtection && isProtectedFrom(game, target.id, source.id));

const damageToKill = (source: Fighter, target: Fighter) =>
  source.keywords & Keyword.Deathtouch ? 1 : target.toughness;

/** The share of an attacker's toughness that some damage from a blocker takes. */
const wound = (game: Game, blocker: Fighter, attacker: Fighter, damage: number) =>
  isImmune(game, attacker, blocker) ? 0 : damage / Math.max(1, damageToKill(blocker, attacker));

const FATAL = 0.999;

/** What `clash` comes to with no blockers. */
export function goUnblocked(attacker: Fighter): void {
  const dealt = fullDamage(attacker);
  attacker.dies = false;
  attacker.gain = attacker.keywords & Keyword.Lifelink ? LIFELINK_POINTS * dealt : 0;
  attacker.through = Math.ceil(attacker.bite * dealt);
}

/** Foresees one attacker's fight: sets its `gain` and `through`, and who `dies`. It kills blockers in the order given. */
export function clash(game: Game, attacker: Fighter, blockers: readonly Fighter[]): void {
  let wounds = 0;
  for (const blocker of blockers)
    if (blocker.keywords & STRIKES_FIRST) wounds += wound(game, blocker, attacker, blocker.power);
  const early = attacker.keywords & STRIKES_FIRST ? attacker.power : 0;
  const dealt = wounds > FATAL ? early : fullDamage(attacker);
  let gain = attacker.keywords & Keyword.Lifelink ? LIFELINK_POINTS * dealt : 0;
  let spent = 0;
  let absorbed = 0;
  for (const blocker of blockers) {
    const needed = damageToKill(attacker, blocker);
    absorbed += needed;
    blocker.dies = spent + needed <= dealt && !isImmune(game, blocker, attacker);
    if (blocker.dies) {
      spent += needed;
      gain += blocker.worth;
      if (spent <= early) continue;
    }
    if ((blocker.keywords & STRIKES_FIRST) !== Keyword.FirstStrike)
      wounds += wound(game, blocker, attacker, blocker.power);
    if (blocker.keywords & Keyword.Lifelink) gain -= LIFELINK_POINTS * blocker.power;
  }
  attacker.dies = wounds > FATAL;
  attacker.gain = attacker.dies ? gain - attacker.worth : gain;
  const getsThrough = blockers.length === 0 || attacker.keywords & Keyword.Trample;
  attacker.through = getsThrough ? Math.ceil(attacker.bite * Math.max(0, dealt - absorbed)) : 0;
}
