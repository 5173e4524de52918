import {
  type Answer,
  type BlockDecision,
  defenderOf,
  fewestBlockers,
  isPlayer,
  legalBlocks,
  lifeOf,
  mayBlock,
} from "stackwise/engine";
import type { Outlook } from "../outlook.ts";
import { menace, untappedOf } from "./attacks.ts";
import {
  attackGain,
  blockAtPrice,
  blockPairs,
  clearBlocks,
  DESPERATE,
  lifeLost,
  planBlocks,
  setBlockers,
} from "./blocks.ts";
import { armyOf, type Fighter, fightersOf } from "./fighter.ts";

function attackersIn({ game }: Outlook, fighters: Fighter[]): Fighter[] {
  for (const attacker of fighters) attacker.threatensLife = isPlayer(game, defenderOf(game, attacker.id));
  return fighters;
}

/** Sound blocks, found quickly. */
export function quickBlocks(outlook: Outlook, decision: BlockDecision): Answer {
  const { game, seat, parameters } = outlook;
  const attackers = attackersIn(outlook, fightersOf(game, decision.attackers, parameters));
  planBlocks(game, attackers, fightersOf(game, decision.blockers, parameters), lifeOf(game, seat), parameters);
  return legalBlocks(game, decision, blockPairs(attackers));
}

export interface Defence {
  readonly pairs: Answer;
  readonly worth: number;
}

/** Past this many pairs of a blocker and an attacker, plans are not refined one block at a time. */
const MOST_PAIRS = 36;
const PRICES = [0, 1.5, DESPERATE];

/** Weighs the blocks of one decision, counting the attack that the survivors make next. */
export class BlockPlanner {
  private readonly outlook: Outlook;
  private readonly mine: readonly Fighter[];
  private readonly theirs: readonly Fighter[];
  private readonly attackers: readonly Fighter[];
  private readonly blockers: readonly Fighter[];
  private readonly plans = new Map<string, Defence>();

  constructor(outlook: Outlook, decision: BlockDecision) {
    const { game, seat, opponent, parameters } = outlook;
    this.outlook = outlook;
    this.mine = armyOf(game, seat, parameters);
    this.theirs = armyOf(game, opponent, parameters);
    this.attackers = attackersIn(
      outlook,
      this.theirs.filter(({ id }) => decision.attackers.includes(id)),
    );
    this.blockers = this.mine.filter(({ id }) => decision.blockers.includes(id));
  }

  /** Distinct plans, best first, no block among them. */
  ranked(): Defence[] {
    const { game, seat, parameters } = this.outlook;
    const { attackers, blockers } = this;
    planBlocks(game, attackers, blockers, lifeOf(game, seat), parameters);
    let best = this.weigh(blockPairs(attackers));
    const consider = (pairs: Answer) => {
      const plan = this.weigh(pairs);
      if (plan.worth > best.worth) best = plan;
    };
    consider([]);
    if (attackers.length * blockers.length > 1) {
      for (const price of PRICES) {
        blockAtPrice(game, attackers, blockers, price);
        consider(blockPairs(attackers));
      }
    }
    for (const { id } of attackers.length * blockers.length > MOST_PAIRS ? [] : blockers) {
      const others = best.pairs.filter((_, index, pairs) => pairs[index & ~1] !== id);
      consider(others);
      for (const attacker of attackers) if (mayBlock(game, id, attacker.id)) consider([...others, id, attacker.id]);
    }
    return [...this.plans.values()].sort((a, b) => b.worth - a.worth);
  }

  private weigh(wanted: Answer): Defence {
    const { game } = this.outlook;
    clearBlocks(this.attackers, this.blockers);
    for (const attacker of this.attackers) {
      const blockers = this.blockers.filter(
        ({ id }) => wanted[wanted.indexOf(id) + 1] === attacker.id && wanted.includes(id),
      );
      if (blockers.length >= fewestBlockers(game, attacker.id)) setBlockers(game, attacker, blockers);
    }
    const pairs = blockPairs(this.attackers);
    const key = pairs.join();
    const plan = this.plans.get(key) ?? { pairs, worth: this.worthAsPlanned() - 0.01 * pairs.length };
    this.plans.set(key, plan);
    return plan;
  }

  private worthAsPlanned(): number {
    const { game, seat, opponent, parameters } = this.outlook;
    const life = lifeOf(game, seat);
    const lost = lifeLost(this.attackers);
    let material = 0;
    for (const attacker of this.attackers) material += attacker.gain;
    const damage = attackGain(this.attackers, life, parameters) - material;
    if (lost >= life) return -material - damage;
    const mine = this.mine.filter(({ dies }) => !dies);
    const guards = untappedOf(game, this.theirs).filter(({ dies }) => !dies);
    const reply = menace(game, mine, guards, lifeOf(game, opponent), parameters);
    for (const fighter of this.mine) fighter.dies = false;
    for (const fighter of this.theirs) fighter.dies = false;
    const replyCounts = reply >= parameters.lethalThreat ? 1 : 0.3 * parameters.swingBack;
    return replyCounts * reply - material - (parameters.blockForLife / parameters.aggression) * damage;
  }
}
