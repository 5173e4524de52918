import type { Answer, BlockDecision } from "../../choice/decision.ts";
import { Rule } from "../../profile/bits.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { hasRule } from "../../state/objects.ts";
import { fewestBlockers, mayBlock, mostBlockers, mostBlocks } from "./evasion.ts";

/** A declaration being built, which takes only pairs that break no restriction so far. */
class Blocks {
  private readonly game: Game;
  private readonly blockersOf: Map<Id, Id[]>;
  private readonly load: Map<Id, number>;

  constructor(game: Game, { attackers, blockers }: BlockDecision) {
    this.game = game;
    this.blockersOf = new Map(attackers.map((id) => [id, []]));
    this.load = new Map(blockers.map((id) => [id, 0]));
  }

  add(blocker: Id, attacker: Id): boolean {
    const { game } = this;
    const [others, load] = [this.blockersOf.get(attacker), this.load.get(blocker)];
    if (others === undefined || load === undefined || others.includes(blocker)) return false;
    if (
      load >= mostBlocks(game, blocker) ||
      others.length >= mostBlockers(game, attacker) ||
      !mayBlock(game, blocker, attacker)
    )
      return false;
    others.push(blocker);
    this.load.set(blocker, load + 1);
    return true;
  }

  addAll(pairs: Answer): void {
    for (let i = 0; i < pairs.length; i += 2) this.add(pairs[i] as Id, pairs[i + 1] as Id);
  }

  /** Brings an attacker up to the blockers that it needs, or else leaves it with none. */
  complete(attacker: Id, candidates: readonly Id[]): void {
    const blockers = this.blockersOf.get(attacker) as Id[];
    for (const candidate of candidates)
      if (blockers.length < fewestBlockers(this.game, attacker)) this.add(candidate, attacker);
    if (blockers.length >= fewestBlockers(this.game, attacker)) return;
    for (const blocker of blockers.splice(0)) this.load.set(blocker, (this.load.get(blocker) as number) - 1);
  }

  isBlocking = (blocker: Id): boolean => this.load.get(blocker) !== 0;

  /** Without the attackers that have too few blockers. */
  pairs(): Answer {
    return [...this.blockersOf].flatMap(([attacker, blockers]) =>
      blockers.length < fewestBlockers(this.game, attacker) ? [] : blockers.flatMap((blocker) => [blocker, attacker]),
    );
  }
}

const hasRequirements = (game: Game, { attackers, blockers }: BlockDecision) =>
  attackers.some((id) => hasRule(game, id, Rule.MustBeBlocked | Rule.MustBeBlockedByAll)) ||
  blockers.some((id) => hasRule(game, id, Rule.MustBlock));

/** CR 509.1c. */
function requirementsMet(game: Game, pairs: Answer): number {
  const obliged = new Set<Id>();
  let lured = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    const [blocker, attacker] = [pairs[i] as Id, pairs[i + 1] as Id];
    if (hasRule(game, blocker, Rule.MustBlock)) obliged.add(blocker);
    if (hasRule(game, attacker, Rule.MustBeBlocked)) obliged.add(attacker);
    if (hasRule(game, attacker, Rule.MustBeBlockedByAll)) lured++;
  }
  return obliged.size + lured;
}

/** Meets the requirements first, and keeps what it can of `wanted`. */
function withRequirements(game: Game, decision: BlockDecision, wanted: Answer): Answer {
  const { attackers, blockers } = decision;
  const blocks = new Blocks(game, decision);
  for (const attacker of attackers.filter((id) => hasRule(game, id, Rule.MustBeBlockedByAll))) {
    for (const blocker of blockers) blocks.add(blocker, attacker);
    blocks.complete(attacker, []);
  }
  for (const attacker of attackers.filter((id) => hasRule(game, id, Rule.MustBeBlocked))) {
    blocks.complete(attacker, [
      ...wanted.filter((_, index) => index % 2 === 0 && wanted[index + 1] === attacker),
      ...blockers,
    ]);
  }
  blocks.addAll(wanted);
  for (const attacker of attackers) blocks.complete(attacker, []);
  const easiestFirst = attackers.toSorted((a, b) => fewestBlockers(game, a) - fewestBlockers(game, b));
  for (const blocker of blockers.filter((id) => hasRule(game, id, Rule.MustBlock))) {
    for (const attacker of easiestFirst)
      if (!blocks.isBlocking(blocker) && blocks.add(blocker, attacker)) blocks.complete(attacker, blockers);
  }
  return blocks.pairs();
}

/** One ordinary block needs no bookkeeping, and nor does none. */
function withinRestrictions(game: Game, decision: BlockDecision, wanted: Answer): Answer {
  if (wanted.length === 0) return wanted;
  const [blocker, attacker] = wanted as [Id, Id];
  if (wanted.length === 2 && decision.blockers.includes(blocker) && decision.attackers.includes(attacker)) {
    return mayBlock(game, blocker, attacker) && fewestBlockers(game, attacker) === 1 ? wanted : [];
  }
  const blocks = new Blocks(game, decision);
  blocks.addAll(wanted);
  return blocks.pairs();
}

/** The legal declaration nearest to the one wanted. */
export function legalBlocks(game: Game, decision: BlockDecision, wanted: Answer): Answer {
  const allowed = withinRestrictions(game, decision, wanted);
  if (!hasRequirements(game, decision)) return allowed;
  const required = withRequirements(game, decision, []);
  const meetsEnough = (pairs: Answer) => requirementsMet(game, pairs) >= requirementsMet(game, required);
  return [allowed, withRequirements(game, decision, allowed)].find(meetsEnough) ?? required;
}

export function faultInBlocks(game: Game, decision: BlockDecision, pairs: Answer): string | null {
  if (withinRestrictions(game, decision, pairs).length !== pairs.length)
    return "those blocks break a restriction on blocking";
  const meetsEnough =
    !hasRequirements(game, decision) ||
    requirementsMet(game, pairs) >= requirementsMet(game, withRequirements(game, decision, []));
  return meetsEnough ? null : "those blocks leave a requirement to block unmet";
}
