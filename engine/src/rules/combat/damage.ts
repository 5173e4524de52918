import { ask, confirm, question } from "../../choice/ask.ts";
import { Keyword, Rule } from "../../profile/bits.ts";
import type { GameEvent } from "../../state/event.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Status } from "../../state/layout.ts";
import {
  controllerOf,
  defenderOf,
  hasKeyword,
  hasRule,
  hasStatus,
  powerOf,
  setStatus,
  toughnessOf,
} from "../../state/objects.ts";
import { protectorOf } from "../../state/seats.ts";
import { canTakeDamage, dealDamage, lethalDamage, proposeDamage } from "../damage.ts";
import { frameOf } from "../listeners.ts";
import { isAttacking } from "./attack.ts";
import { damageDivider } from "./banding.ts";
import { blockedBy, blockersOf, isBlocking } from "./block.ts";

/** The attackers, then the blockers. */
function combatants(game: Game): Id[] {
  const { blocks } = game;
  const ids = game.attackers.filter((id) => isAttacking(game, id));
  for (let i = 0; i < blocks.length; i += 2) {
    const blocker = blocks[i] as Id;
    if (isBlocking(game, blocker) && blocks.indexOf(blocker) === i) ids.push(blocker);
  }
  return ids;
}

const strikesFirst = (game: Game, id: Id) => hasKeyword(game, id, Keyword.FirstStrike | Keyword.DoubleStrike);

/** CR 510.4. */
export function needsFirstStrikeStep(game: Game): boolean {
  return (
    game.attackers.some((id) => isAttacking(game, id) && strikesFirst(game, id)) ||
    game.blocks.some((id) => isBlocking(game, id) && strikesFirst(game, id))
  );
}

/** CR 510.1a. */
export function combatDamageOf(game: Game, id: Id): number {
  if (!hasRule(game, id, Rule.AssignsDamageByToughness | Rule.AssignsNoDamage)) return Math.max(0, powerOf(game, id));
  return hasRule(game, id, Rule.AssignsNoDamage) ? 0 : Math.max(0, toughnessOf(game, id));
}

const assignsAsUnblocked = (game: Game, id: Id) =>
  hasRule(game, id, Rule.MayAssignAsUnblocked) &&
  confirm(game, question(controllerOf(game, id), "may", frameOf(game, id)), "assign damage as though unblocked");

/** CR 510.1, 510.2. */
export function dealCombatDamage(game: Game, firstStrike: boolean): void {
  const events: GameEvent[] = [];
  for (const id of combatants(game)) {
    const strikes = firstStrike
      ? strikesFirst(game, id)
      : !hasStatus(game, id, Status.StruckFirst) || hasKeyword(game, id, Keyword.DoubleStrike);
    if (!strikes) continue;
    if (firstStrike) setStatus(game, id, Status.StruckFirst);
    const total = combatDamageOf(game, id);
    if (total > 0) assign(game, id, total, events);
  }
  if (events.length > 0) dealDamage(game, events);
}

function assign(game: Game, source: Id, total: number, events: GameEvent[]): void {
  const attacks = hasStatus(game, source, Status.Attacking);
  const isBlocked = hasStatus(game, source, Status.Blocked) && !assignsAsUnblocked(game, source);
  const among = !attacks ? blockedBy(game, source) : isBlocked ? blockersOf(game, source) : [];
  const defender = defenderOf(game, source);
  const getsThrough =
    attacks &&
    (!isBlocked || hasKeyword(game, source, Keyword.Trample)) &&
    canTakeDamage(game, defender) &&
    protectorOf(game, defender) !== game.active;
  if (among.length === 0) {
    if (getsThrough) events.push(proposeDamage(game, source, defender, total, true));
    return;
  }

  if (among.length === 1 && !getsThrough) events.push(proposeDamage(game, source, among[0] as Id, total, true));
  else divide(game, source, total, among, getsThrough, events);
}

function divide(game: Game, source: Id, total: number, among: Id[], getsThrough: boolean, events: GameEvent[]): void {
  // Damage that others assign in this step counts towards lethal damage.
  const assigned = (id: Id) =>
    getsThrough ? events.reduce((sum, event) => (event.other === id ? sum + event.amount : sum), 0) : 0;
  const lethal = among.map((id) => Math.max(0, lethalDamage(game, source, id) - assigned(id)));
  const tramples = getsThrough && total > lethal.reduce((sum, amount) => sum + amount);
  const divider = damageDivider(game, source, among);
  if (tramples) among.push(defenderOf(game, source));
  const amounts =
    among.length === 1
      ? [total]
      : ask(game, {
          kind: "divide",
          ...question(divider, "combatDamage"),
          source,
          among,
          total,
          least: 0,
          lethal: tramples ? lethal : null,
          // A player who divides damage among their own creatures loses fewest by giving it all to one.
          suggested: lethalInTurn(
            divider === controllerOf(game, source) ? lethal : among.map(() => total),
            among.length,
            total,
          ),
        });
  for (const [index, recipient] of among.entries())
    events.push(proposeDamage(game, source, recipient, amounts[index] as number, true));
}

/** Lethal damage to each in turn, and the rest to the last. */
function lethalInTurn(lethal: readonly number[], count: number, total: number): number[] {
  let left = total;
  // Not `map`, which V8 optimises into a list of floats. One such answer boxes the ids in all later ones.
  const amounts: number[] = [];
  for (const needed of lethal.slice(0, count - 1)) {
    const amount = Math.min(left, needed);
    amounts.push(amount);
    left -= amount;
  }
  return [...amounts, left];
}
