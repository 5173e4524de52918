import { fewestBlockers, type Game, Keyword, mayBlock, mostBlockers } from "stackwise/engine";
import type { Parameters } from "../parameters.ts";
import { lifeChange } from "../worth.ts";
import { clash, type Fighter, fullDamage, goUnblocked, NOBODY } from "./fighter.ts";

/** The price of a point of damage that would end the game. */
export const DESPERATE = 100;
/** A second blocker is a second chance for a trick to go wrong. */
const GANG_RISK = 0.4;
/** How many of the strongest free blockers are tried in pairs. */
const MOST_PAIRED = 4;
const MOST_RECONSIDERED = 12;

const able: Fighter[] = [];
const one: Fighter[] = [];
const two: Fighter[] = [];

function dearestFirst(blockers: readonly Fighter[]): readonly Fighter[] {
  for (let index = 1; index < blockers.length; index++) {
    const isOutOfOrder = (blockers[index] as Fighter).worth > (blockers[index - 1] as Fighter).worth;
    if (isOutOfOrder) return blockers.toSorted((a, b) => b.worth - a.worth);
  }
  return blockers;
}

const fightAlike = (a: Fighter, b: Fighter) =>
  a.worth === b.worth && a.power === b.power && a.toughness === b.toughness && a.keywords === b.keywords;

export function setBlockers(game: Game, attacker: Fighter, blockers: readonly Fighter[]): void {
  for (const blocker of attacker.blockers) blocker.isBlocking = blocker.dies = false;
  attacker.blockers = dearestFirst(blockers);
  for (const blocker of blockers) blocker.isBlocking = true;
  clash(game, attacker, attacker.blockers);
}

export function clearBlocks(attackers: readonly Fighter[], blockers: readonly Fighter[]): void {
  for (const blocker of blockers) blocker.isBlocking = blocker.dies = false;
  for (const attacker of attackers) {
    attacker.blockers = NOBODY;
    goUnblocked(attacker);
  }
}

/** What a block costs the defender, with each point of damage at `price`. */
function cost(game: Game, attacker: Fighter, blockers: readonly Fighter[], price: number): number {
  clash(game, attacker, blockers);
  for (const blocker of blockers) blocker.dies = false;
  return attacker.gain + price * attacker.through;
}

/** Gives an unblocked attacker the one or two free blockers that cost least, if any beat leaving it. */
function blockBest(game: Game, attacker: Fighter, blockers: readonly Fighter[], price: number): void {
  let count = 0;
  for (const blocker of blockers) {
    // Two of a kind show all that a crowd of them could do.
    if (blocker.isBlocking || (count > 1 && fightAlike(blocker, able[count - 2] as Fighter))) continue;
    if (mayBlock(game, blocker.id, attacker.id)) able[count++] = blocker;
  }
  if (count === 0) return;
  let best = NOBODY;
  let least = attacker.gain + price * attacker.through;
  // Weakest first, so that of two equal blocks the stronger creature stays free.
  for (let i = fewestBlockers(game, attacker.id) > 1 ? -1 : count - 1; i >= 0; i--) {
    one[0] = able[i] as Fighter;
    const now = cost(game, attacker, one, price);
    if (now < least) {
      least = now;
      best = one.slice();
    }
  }
  const paired =
    (price === DESPERATE && best !== NOBODY) || mostBlockers(game, attacker.id) < 2 ? 0 : Math.min(count, MOST_PAIRED);
  for (let i = 1; i < paired && least > -attacker.worth; i++) {
    for (let j = 0; j < i; j++) {
      const isDearer = (able[i] as Fighter).worth > (able[j] as Fighter).worth;
      two[0] = able[isDearer ? i : j] as Fighter;
      two[1] = able[isDearer ? j : i] as Fighter;
      const now = cost(game, attacker, two, price) + GANG_RISK;
      if (now < least) {
        least = now;
        best = two.slice();
      }
    }
  }
  if (best === NOBODY) goUnblocked(attacker);
  else setBlockers(game, attacker, best);
}

/** The strongest attacker had first pick: moves its one blocker to an unblocked attacker, if it does more there. */
function reconsider(game: Game, blocked: Fighter, attackers: readonly Fighter[], price: number): void {
  const { blockers } = blocked;
  const { id } = blockers[0] as Fighter;
  let best = blocked;
  let most = price * (fullDamage(blocked) - blocked.through) - blocked.gain;
  for (const other of attackers) {
    if (other.blockers !== NOBODY || fewestBlockers(game, other.id) > 1 || !mayBlock(game, id, other.id)) continue;
    const saving = price * fullDamage(other) - cost(game, other, blockers, price);
    goUnblocked(other);
    if (saving > most) {
      best = other;
      most = saving;
    }
  }
  setBlockers(game, blocked, NOBODY);
  setBlockers(game, best, blockers);
}

export function lifeLost(attackers: readonly Fighter[]): number {
  let damage = 0;
  for (const attacker of attackers) if (attacker.threatensLife) damage += attacker.through;
  return damage;
}

/** Blocks from scratch, with each point of damage at `price`. */
export function blockAtPrice(
  game: Game,
  attackers: readonly Fighter[],
  blockers: readonly Fighter[],
  price: number,
): void {
  clearBlocks(attackers, blockers);
  if (blockers.length === 0) return;
  for (const attacker of attackers) blockBest(game, attacker, blockers, price);
  if (attackers.length === 1 || attackers.length > MOST_RECONSIDERED) return;
  for (const attacker of attackers) if (attacker.blockers.length === 1) reconsider(game, attacker, attackers, price);
}

/** Adds blocks, those that stop most first, until the damage is no longer lethal. Says whether it got there. */
function blockToSurvive(
  game: Game,
  attackers: readonly Fighter[],
  blockers: readonly Fighter[],
  life: number,
): boolean {
  let excess = lifeLost(attackers) - life;
  // An attacker that a block stops outright comes before one that tramples over it.
  for (const tramples of [false, true]) {
    for (const attacker of attackers) {
      const before = attacker.through;
      if (excess < 0) return true;
      if (before === 0 || !attacker.threatensLife || hasTrample(attacker) !== tramples) continue;
      if (attacker.blockers === NOBODY) blockBest(game, attacker, blockers, DESPERATE);
      for (const blocker of tramples ? blockers : NOBODY) {
        const isEnough = attacker.through === 0 || before - attacker.through > excess;
        if (!isEnough && attacker.blockers !== NOBODY && !blocker.isBlocking && mayBlock(game, blocker.id, attacker.id))
          setBlockers(game, attacker, [...attacker.blockers, blocker]);
      }
      excess -= before - attacker.through;
    }
  }
  return excess < 0;
}

const hasTrample = ({ keywords }: Fighter) => (keywords & Keyword.Trample) !== 0;

/** Sound blocks for a defender with this much life, left in the fighters. Both lists are strongest first. */
export function planBlocks(
  game: Game,
  attackers: readonly Fighter[],
  blockers: readonly Fighter[],
  life: number,
  parameters: Parameters,
): void {
  let incoming = 0;
  for (const attacker of attackers) incoming += Math.ceil(attacker.bite * fullDamage(attacker));
  const bearable = Math.max(1, Math.min(incoming, life - 1));
  const price = (parameters.blockForLife * -lifeChange(Math.max(2, life), -bearable, parameters)) / bearable;
  blockAtPrice(game, attackers, blockers, price);
  if (incoming < life || blockers.length === 0 || blockToSurvive(game, attackers, blockers, life)) return;
  clearBlocks(attackers, blockers);
  if (!blockToSurvive(game, attackers, blockers, life)) blockAtPrice(game, attackers, blockers, DESPERATE);
}

/** What the fight as planned gains the attacking player. */
export function attackGain(attackers: readonly Fighter[], life: number, parameters: Parameters): number {
  let gain = 0;
  for (const attacker of attackers)
    gain += attacker.gain + (attacker.threatensLife ? 0 : parameters.loyalty * attacker.through);
  return gain - parameters.aggression * lifeChange(life, -lifeLost(attackers), parameters);
}

export function blockPairs(attackers: readonly Fighter[]): number[] {
  const pairs: number[] = [];
  for (const attacker of attackers) for (const blocker of attacker.blockers) pairs.push(blocker.id, attacker.id);
  return pairs;
}
