import {
  countBits,
  type Game,
  hasRule,
  type Id,
  isTapped,
  Keyword,
  keywordsOf,
  loyaltyOf,
  mayAttack,
  type Profile,
  powerOf,
  profileOf,
  Rule,
  Type,
  toughnessOf,
  typesOf,
} from "stackwise/engine";
import { hostClauses } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import type { Parameters } from "./parameters.ts";

/** The worth of a game won, beyond anything on the board. */
export const WIN = 1000;

export const EVASION = Keyword.Flying | Keyword.Fear | Keyword.Intimidate | Keyword.Shadow | Keyword.Horsemanship;
/** Keywords that are worth more on a stronger creature, and those that are not. */
export const OFFENSIVE =
  Keyword.FirstStrike | Keyword.Lifelink | Keyword.Menace | Keyword.Trample | Keyword.Vigilance | Keyword.Infect;
export const RESILIENT = Keyword.Deathtouch | Keyword.Hexproof | Keyword.Shroud | Keyword.Indestructible;

/** Past this, more power or toughness decides nothing. */
export const LARGEST_STAT = 20;

const LOG_LIFE = Float64Array.from({ length: 256 }, (_, life) => Math.log(life + 2));

export const logLife = (life: number): number => LOG_LIFE[Math.max(0, life)] ?? Math.log(life + 2);

/** Below zero it goes on falling, so that half of a defence is better than none. */
export const lifeWorth = (life: number, parameters: Parameters): number =>
  life > 0 ? parameters.life * logLife(life) : -WIN / 2 + 10 * Math.max(life, -LARGEST_STAT);

/** What a change of life is worth to the player who has that much. */
export const lifeChange = (life: number, change: number, parameters: Parameters): number =>
  lifeWorth(life + change, parameters) - lifeWorth(life, parameters);

const LAND_WORTH = [4, 4, 3.5, 2.8, 2.2, 1.6, 1.1];

/** One more land, for a player who has this many. */
export const landWorth = (lands: number, parameters: Parameters): number =>
  (LAND_WORTH[lands] ?? 0.7) * parameters.land;

export function bodyWorth(power: number, toughness: number, keywords: number, parameters: Parameters): number {
  const strength = Math.max(0, Math.min(LARGEST_STAT, power));
  const plain =
    parameters.body + parameters.power * strength + parameters.toughness * Math.min(LARGEST_STAT, toughness);
  if (keywords === 0) return plain;
  const perPower = 0.17 * countBits(keywords & OFFENSIVE) + (keywords & Keyword.DoubleStrike ? 0.8 : 0);
  const fixed = 1.2 * countBits(keywords & RESILIENT) + (keywords & (Keyword.Reach | Keyword.Flying) ? 0.3 : 0);
  return (
    plain +
    (keywords & EVASION ? parameters.evasion * strength : 0) +
    parameters.abilities * (perPower * strength + fixed)
  );
}

/** The share of a creature's body that its restrictions leave of use. */
export function usefulness(game: Game, id: Id): number {
  if (hasRule(game, id, Rule.DoesntUntap)) return isTapped(game, id) ? 0.1 : 0.5;
  const blocks = !hasRule(game, id, Rule.CantBlock);
  return mayAttack(game, id) ? (blocks ? 1 : 0.8) : blocks ? 0.6 : 0.1;
}

function nonCreatureWorth(profile: Profile, types: number, loyalty: number, parameters: Parameters): number {
  if (types & Type.Planeswalker) return 4 + 0.5 * profile.manaCost.value + parameters.loyalty * loyalty;
  const abilities = parameters.abilities * traitsOf(profile).abilities;
  if (types & Type.Land) return 2 * parameters.land + 0.3 * abilities;
  // What an Aura does shows in its host, and what was paid for an arrival is spent.
  return profile.enchant && hostClauses(profile).length > 0
    ? 0.5 + abilities
    : 0.8 + Math.max(0, 0.6 * profile.manaCost.value - 0.5 * traitsOf(profile).impact) + 0.7 * abilities;
}

/** What a permanent is worth to its controller. */
export function permanentWorth(game: Game, id: Id, parameters: Parameters): number {
  const profile = profileOf(game, id);
  const types = typesOf(game, id);
  if ((types & Type.Creature) === 0) return nonCreatureWorth(profile, types, loyaltyOf(game, id), parameters);
  const keywords = keywordsOf(game, id) | (hasRule(game, id, Rule.CantBeBlocked) ? Keyword.Shadow : 0);
  const body = bodyWorth(powerOf(game, id), toughnessOf(game, id), keywords, parameters);
  return body * usefulness(game, id) + parameters.abilities * traitsOf(profile).abilities;
}

/** What a card would be worth on the battlefield, leaving out what it does as it enters. */
export function printedWorth(profile: Profile, parameters: Parameters): number {
  const { types, power, toughness, keywords, manaCost, definition } = profile;
  if ((types & Type.Permanent) === 0) return 0;
  if ((types & Type.Creature) === 0) return nonCreatureWorth(profile, types, definition.loyalty ?? 0, parameters);
  // With no toughness of its own, it gets its size from somewhere: expect what its cost would buy.
  const size = toughness > 0 ? 0 : Math.max(2, manaCost.value);
  const body = bodyWorth(power + size, toughness + size, keywords, parameters);
  return body * (keywords & Keyword.Defender ? 0.6 : 1) + parameters.abilities * traitsOf(profile).abilities;
}

/** What a card is worth once cast, on a typical board. */
export const playedWorth = (profile: Profile, parameters: Parameters): number =>
  Math.max(printedWorth(profile, parameters) + traitsOf(profile).impact, 1 + profile.manaCost.value);
