import {
  countBits,
  countersOn,
  countIn,
  firstIn,
  type Game,
  hasRule,
  type Id,
  isTapped,
  Keyword,
  keywordsOf,
  levelOf,
  lifeOf,
  loyaltyOf,
  mayAttack,
  NONE,
  nextAfter,
  profileOf,
  Rule,
  type Seat,
  Type,
  toughnessOf,
  typesOf,
  Zone,
} from "stackwise/engine";
import { hostClauses, Role } from "../policy/cards/purpose.ts";
import { traitsOf } from "../policy/cards/traits.ts";
import { armyOf, type Fighter, fullDamageOf } from "../policy/combat/fighter.ts";
import { hasColorsFor } from "../policy/hand.ts";
import { HAND_SET_POLICY } from "../policy/parameters.ts";
import { EVASION, LARGEST_STAT, OFFENSIVE, playedWorth, RESILIENT, usefulness } from "../policy/worth.ts";

/** A hidden card counts as this much of a spell, and of removal. */
const SPELL_SHARE = 0.6;
const REMOVAL_SHARE = 0.15;
/** What a hidden spell is taken to cost, and to be worth in points. */
const TYPICAL_SPELL = { mana: 3, worth: 5 };

/** What one player has, summed in a pass over their zones. */
export class Side {
  life = 0;
  creatures = 0;
  power = 0;
  toughness = 0;
  evasivePower = 0;
  combatKeywords = 0;
  abilities = 0;
  otherPermanents = 0;
  planeswalkers = 0;
  loyalty = 0;
  mana = 0;
  /** Those that can attack, without evasion and with it. */
  groundAttackers = 0;
  groundPower = 0;
  airAttackers = 0;
  blockers = 0;
  airBlockers = 0;
  untappedBlockers = 0;
  hand = 0;
  spells = 0;
  removal = 0;
  stranded = 0;
  landsInHand = 0;
  burn = 0;
  graveyardPlays = 0;
  creaturesInHand = 0;
  countersInHand = 0;
  tricksInHand = 0;
  manaInHand = 0;
  castable = 0;
  castableWorth = 0;
  laterWorth = 0;
  creatureAbilities = 0;
  legacies = 0;
  boardCost = 0;
  equipment = 0;
  manaTypes = 0;
  readonly library: number;
  readonly graveyard: number;
  readonly poison: number;
  readonly crowns: number;
  readonly army: readonly Fighter[];

  constructor(game: Game, seat: Seat) {
    // A player who cannot lose may be far below 0, which no fitted model has seen.
    this.life = Math.max(1, lifeOf(game, seat));
    this.library = countIn(game, seat, Zone.Library);
    this.graveyard = countIn(game, seat, Zone.Graveyard);
    this.poison = countersOn(game, seat, "poison");
    this.crowns = levelOf(game, seat, "monarch") + levelOf(game, seat, "initiative");
    this.army = armyOf(game, seat, HAND_SET_POLICY);
    for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id))
      this.addPermanent(game, id);
    for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) this.addIfLand(game, id);
    for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) this.addIfSpell(game, id);
    if (game.table.actionZones & (1 << Zone.Graveyard)) {
      for (let id = firstIn(game, seat, Zone.Graveyard); id !== NONE; id = nextAfter(game, id))
        if (profileOf(game, id).actionZones & (1 << Zone.Graveyard)) this.graveyardPlays++;
    }
  }

  private addPermanent(game: Game, id: Id): void {
    const profile = profileOf(game, id);
    const types = typesOf(game, id);
    if (profile.manaAbilities.length > 0) {
      this.mana++;
      this.manaTypes |= profile.plainMana || traitsOf(profile).makes;
    }
    if (types & Type.Creature) this.addCreature(game, id);
    else if (types & Type.Land) return;
    else if (types & Type.Planeswalker) {
      this.planeswalkers++;
      this.loyalty += Math.min(LARGEST_STAT, loyaltyOf(game, id));
    } else if (profile.enchant === null) this.otherPermanents += 1 + profile.manaCost.value / 2;
    const { abilities, legacy } = traitsOf(profile);
    this.abilities += abilities;
    this.legacies += legacy;
    this.boardCost += profile.manaCost.value;
    if (types & Type.Creature) this.creatureAbilities += abilities;
    else if (profile.enchant === null && hostClauses(profile).length > 0) this.equipment++;
  }

  private addCreature(game: Game, id: Id): void {
    const keywords = keywordsOf(game, id);
    const share = usefulness(game, id);
    const power = Math.min(LARGEST_STAT, fullDamageOf(game, id));
    this.creatures += share;
    this.power += share * power;
    this.toughness += share * Math.min(LARGEST_STAT, toughnessOf(game, id));
    if (share < 0.5) return;
    this.combatKeywords += countBits(keywords & (OFFENSIVE | RESILIENT));
    if (!hasRule(game, id, Rule.CantBlock)) {
      this.blockers++;
      if (keywords & (Keyword.Flying | Keyword.Reach)) this.airBlockers++;
      if (!isTapped(game, id)) this.untappedBlockers++;
    }
    if (power === 0 || !mayAttack(game, id)) return;
    if (keywords & EVASION || hasRule(game, id, Rule.CantBeBlocked)) {
      this.airAttackers++;
      this.evasivePower += power;
    } else {
      this.groundAttackers++;
      this.groundPower += power;
    }
  }

  private addIfLand(game: Game, id: Id): void {
    const profile = profileOf(game, id);
    this.hand++;
    if (profile.types & Type.Unknown) this.landsInHand += 1 - SPELL_SHARE;
    if ((profile.types & Type.Land) === 0) return;
    this.landsInHand++;
    this.manaTypes |= profile.plainMana || traitsOf(profile).makes;
  }

  private addIfSpell(game: Game, id: Id): void {
    const profile = profileOf(game, id);
    if (profile.types & Type.Land) return;
    if (profile.types & Type.Unknown) {
      this.spells += SPELL_SHARE;
      this.removal += REMOVAL_SHARE;
      this.creaturesInHand += SPELL_SHARE / 2;
      this.addCost(SPELL_SHARE, TYPICAL_SPELL.mana, TYPICAL_SPELL.worth, true);
      return;
    }
    const { role, burn } = traitsOf(profile);
    this.spells++;
    this.burn += burn;
    if (role >= Role.Removal) this.removal++;
    if (role === Role.Counter) this.countersInHand++;
    if (role === Role.Trick) this.tricksInHand++;
    if (profile.types & Type.Creature) this.creaturesInHand++;
    const hasColors = hasColorsFor(profile, this.manaTypes);
    if (profile.manaCost.value > this.mana + this.landsInHand || !hasColors) this.stranded++;
    this.addCost(1, profile.manaCost.value, playedWorth(profile, HAND_SET_POLICY), hasColors);
  }

  private addCost(share: number, mana: number, points: number, hasColors: boolean): void {
    const worth = share * Math.min(LARGEST_STAT, points);
    if (!hasColors || mana > this.nextMana) {
      this.laterWorth += worth;
      return;
    }
    this.castable += share;
    this.castableWorth += worth;
    this.manaInHand += share * mana;
  }

  /** After the next land drop. */
  get nextMana(): number {
    return this.mana + Math.min(1, this.landsInHand);
  }

  /** The damage of an all-out attack, if each of so many blockers stops an average attacker. */
  damageAgainst(defender: Side, blockers: number): number {
    const inAir = Math.min(defender.airBlockers, blockers, this.airAttackers);
    const onGround = Math.min(blockers - inAir, this.groundAttackers);
    return (
      this.evasivePower * (1 - inAir / (this.airAttackers || 1)) +
      this.groundPower * (1 - onGround / (this.groundAttackers || 1))
    );
  }
}
