import {
  type Answer,
  type AttackDecision,
  type Game,
  hasRule,
  type Id,
  isTapped,
  Keyword,
  legalAttacks,
  lifeOf,
  loyaltyOf,
  mayAttack,
  Rule,
} from "stackwise/engine";
import type { Outlook } from "../outlook.ts";
import type { Parameters } from "../parameters.ts";
import { attackGain, lifeLost, planBlocks } from "./blocks.ts";
import { armyOf, type Fighter, fullDamage, NOBODY } from "./fighter.ts";

const MOST_ROUNDS = 4;
const MOST_CHANGES = 8;
const OVERKILL = 1.5;
const MOST_OVERKILL = 10;

export interface Attack {
  readonly attackers: readonly Fighter[];
  readonly gain: number;
  readonly isLethal: boolean;
}

const NO_ATTACK: Attack = { attackers: NOBODY, gain: 0, isLethal: false };

/** Starts from everyone, and leaves home those whom the best blocks punish. It takes no thought for the next turn. */
export function boldAttack(
  game: Game,
  able: readonly Fighter[],
  blockers: readonly Fighter[],
  life: number,
  parameters: Parameters,
): Attack {
  let best = NO_ATTACK;
  let attackers = able;
  for (let round = 0; round < MOST_ROUNDS && attackers.length > 0; round++) {
    planBlocks(game, attackers, blockers, life, parameters);
    const gain = attackGain(attackers, life, parameters);
    if (lifeLost(attackers) >= life) return { attackers, gain, isLethal: true };
    if (gain > best.gain) best = { attackers, gain, isLethal: false };
    const spared = attackers.filter((attacker) => attacker.gain >= 0);
    if (spared.length === attackers.length) break;
    attackers = spared;
  }
  return best;
}

/** Whether a creature could attack in its controller's next turn. */
export const attacksNextTurn = (game: Game, { id, power }: Fighter): boolean =>
  power > 0 && mayAttack(game, id) && !(hasRule(game, id, Rule.DoesntUntap) && isTapped(game, id));

/** What an army's next attack is worth to it. */
export function menace(
  game: Game,
  army: readonly Fighter[],
  blockers: readonly Fighter[],
  life: number,
  parameters: Parameters,
): number {
  const able = army.filter((fighter) => attacksNextTurn(game, fighter));
  if (able.length === 0) return 0;
  const { gain, isLethal } = boldAttack(game, able, blockers, life, parameters);
  // Overkill counts a little, so that a player who looks lost still keeps blockers home.
  return isLethal ? parameters.lethalThreat + Math.min(MOST_OVERKILL, lifeLost(able) - life) * OVERKILL : gain;
}

export const untappedOf = (game: Game, army: readonly Fighter[]): Fighter[] =>
  army.filter(({ id }) => !isTapped(game, id));

/** Weighs the attacks of one decision. */
export class AttackPlanner {
  /** Those that could attack to some purpose, strongest first. */
  readonly able: readonly Fighter[];
  private readonly outlook: Outlook;
  private readonly decision: AttackDecision;
  private readonly mine: readonly Fighter[];
  private readonly theirs: readonly Fighter[];
  private readonly blockers: readonly Fighter[];

  constructor(outlook: Outlook, decision: AttackDecision) {
    const { game, seat, opponent, parameters } = outlook;
    this.outlook = outlook;
    this.decision = decision;
    this.mine = untappedOf(game, armyOf(game, seat, parameters));
    this.theirs = armyOf(game, opponent, parameters);
    this.blockers = untappedOf(game, this.theirs);
    this.able = this.mine.filter(({ id, power }) => power > 0 && decision.attackers.includes(id));
  }

  /** What an attack gains against sound blocks, less what it lets the opponent do in return. */
  worth(attackers: readonly Fighter[]): number {
    const { game, seat, opponent, parameters } = this.outlook;
    const life = lifeOf(game, opponent);
    for (const fighter of this.mine) fighter.dies = false;
    for (const fighter of this.theirs) fighter.dies = false;
    planBlocks(game, attackers, this.blockers, life, parameters);
    const gain = attackGain(attackers, life, parameters);
    if (lifeLost(attackers) >= life || this.theirs.length === 0) return gain;
    let myLife = lifeOf(game, seat);
    for (const attacker of attackers) if (attacker.keywords & Keyword.Lifelink) myLife += attacker.power;
    const home = this.mine.filter(
      (fighter) => !fighter.dies && ((fighter.keywords & Keyword.Vigilance) !== 0 || !attackers.includes(fighter)),
    );
    const survivors = this.theirs.filter(({ dies }) => !dies);
    return gain - parameters.swingBack * menace(game, survivors, home, myLife, parameters);
  }

  /** A sound attack, found quickly: it looks at the swing back only when that could hurt. */
  quick(): readonly Fighter[] {
    const { game, seat, opponent, parameters } = this.outlook;
    const { attackers, isLethal } = boldAttack(game, this.able, this.blockers, lifeOf(game, opponent), parameters);
    let danger = 0;
    for (const fighter of this.theirs) danger += fullDamage(fighter);
    return isLethal || attackers.length === 0 || 2 * danger < lifeOf(game, seat)
      ? attackers
      : this.improved(attackers, attackers);
  }

  /** The life that the opponent keeps if everyone attacks into sound blocks. */
  lifeAfterAllIn(): number {
    const { game, opponent, parameters } = this.outlook;
    const life = lifeOf(game, opponent);
    planBlocks(game, this.able, this.blockers, life, parameters);
    return life - lifeLost(this.able);
  }

  /** Sends or keeps home each of `candidates` in turn, wherever that is better. A large army changes in groups. */
  improved(start: readonly Fighter[], candidates: readonly Fighter[]): readonly Fighter[] {
    let best = start;
    let most = this.worth(best);
    const stride = Math.ceil(candidates.length / MOST_CHANGES);
    for (let end = candidates.length; end > 0; end -= stride) {
      const group = candidates.slice(Math.max(0, end - stride), end);
      const before = best;
      const changed = this.able.filter((fighter) => before.includes(fighter) !== group.includes(fighter));
      const worth = this.worth(changed);
      if (worth > most) {
        best = changed;
        most = worth;
      }
    }
    return best.length > 1 && this.worth(NOBODY) > most ? NOBODY : best;
  }

  /** Planeswalkers are attacked first, unless the player is nearly dead. `isContrary` turns that round. */
  answer(attackers: readonly Fighter[], isContrary = false): Answer {
    const { game, opponent, parameters } = this.outlook;
    const { defenders } = this.decision;
    const pairs: Id[] = [];
    const life = lifeOf(game, opponent);
    if (defenders.length > 1) planBlocks(game, attackers, this.blockers, life, parameters);
    const sparesPlayer = 2 * lifeLost(attackers) < life;
    let next = sparesPlayer === isContrary ? 0 : defenders.length - 1;
    let dealt = 0;
    for (const attacker of attackers) {
      const defender = defenders[next] as Id;
      pairs.push(attacker.id, defender);
      dealt += attacker.through;
      if (next > 0 && dealt >= loyaltyOf(game, defender)) {
        next--;
        dealt = 0;
      }
    }
    return legalAttacks(game, this.decision, pairs);
  }
}
