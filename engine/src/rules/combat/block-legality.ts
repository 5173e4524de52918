import type { Answer, BlockDecision } from "../../choice/decision.ts";
import { Rule } from "../../profile/bits.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import { includes } from "../../query/select.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { hasRule } from "../../state/objects.ts";
import { tollFor } from "../prohibitions.ts";
import { fewestBlockers, mayBlock, mostBlockers, mostBlocks } from "./evasion.ts";
import { affordable } from "./tolls.ts";

const FEW = 16;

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

  /** Without the attackers that have too few blockers, or a lone blocker that needs company. */
  pairs(): Answer {
    const pairs = [...this.blockersOf].flatMap(([attacker, blockers]) =>
      blockers.length < fewestBlockers(this.game, attacker) ? [] : blockers.flatMap((blocker) => [blocker, attacker]),
    );
    const [first] = pairs;
    if (first === undefined || !hasRule(this.game, first, Rule.CantBlockAlone)) return pairs;
    return pairs.some((id, at) => at % 2 === 0 && id !== first) ? pairs : [];
  }
}

const hasRequirements = (game: Game, { attackers, blockers }: BlockDecision) =>
  attackers.some((id) => hasRule(game, id, Rule.MustBeBlocked | Rule.MustBeBlockedByAll)) ||
  blockers.some((id) => hasRule(game, id, Rule.MustBlock) || rulesOn(game, id, "mustBlock").length > 0);

/** How many effects require this very block. */
const timesProvoked = (game: Game, blocker: Id, attacker: Id) =>
  rulesOn(game, blocker, "mustBlock").filter(({ modification, frame }) =>
    includes(game, modification.attacker, attacker, frame),
  ).length;

/** CR 509.1c. */
function requirementsMet(game: Game, pairs: Answer): number {
  const obliged = new Set<Id>();
  let lured = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    const [blocker, attacker] = [pairs[i] as Id, pairs[i + 1] as Id];
    if (hasRule(game, blocker, Rule.MustBlock)) obliged.add(blocker);
    if (hasRule(game, attacker, Rule.MustBeBlocked)) obliged.add(attacker);
    if (hasRule(game, attacker, Rule.MustBeBlockedByAll)) lured++;
    lured += timesProvoked(game, blocker, attacker);
  }
  return obliged.size + lured;
}

/** Meets the requirements first, and keeps what it can of `wanted`. */
function withRequirements(game: Game, decision: BlockDecision, wanted: Answer): Answer {
  const { attackers } = decision;
  // Nobody has to pay a cost in order to meet a requirement.
  const blockers = decision.blockers.filter((id) =>
    attackers.every((other) => tollFor(game, id, "block", other) === 0),
  );
  const blocks = new Blocks(game, decision);
  for (const attacker of attackers) {
    const provoked = blockers.filter((id) => timesProvoked(game, id, attacker) > 0 && blocks.add(id, attacker));
    if (provoked.length > 0) blocks.complete(attacker, blockers);
  }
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

/** Whether each attacker, in their order, has at most one blocker, which blocks nothing else and needs no company. */
function isOneToOne(game: Game, { attackers, blockers }: BlockDecision, pairs: Answer): boolean {
  let next = 0;
  for (let at = 0; at < pairs.length; at += 2) {
    const blocker = pairs[at] as Id;
    const attacker = pairs[at + 1] as Id;
    next = attackers.indexOf(attacker, next) + 1;
    if (next === 0 || pairs.indexOf(blocker) < at || !blockers.includes(blocker)) return false;
    if (fewestBlockers(game, attacker) > 1 || hasRule(game, blocker, Rule.CantBlockAlone)) return false;
    if (!mayBlock(game, blocker, attacker)) return false;
  }
  return true;
}

/** A few ordinary blocks need no bookkeeping. */
function withinRestrictions(game: Game, decision: BlockDecision, declared: Answer): Answer {
  const wanted = game.table.restricted.block ? affordable(game, decision.seat, "block", declared) : declared;
  if (wanted.length <= 2 * FEW && isOneToOne(game, decision, wanted)) return wanted;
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
