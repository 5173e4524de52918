import {
  ActionKind,
  availableMana,
  canAttack,
  firstIn,
  type Game,
  type Id,
  isAttacking,
  Keyword,
  legalMoves,
  lifeOf,
  type Move,
  NONE,
  nextAfter,
  once,
  Step,
  Zone,
} from "stackwise/engine";
import { Touch, typical } from "./cards/clause.ts";
import { purposeOf, Role } from "./cards/purpose.ts";
import { type AttackPlanner, untappedOf } from "./combat/attacks.ts";
import { blockAtPrice, DESPERATE } from "./combat/blocks.ts";
import { armyOf, biteOf, fullDamage, fullDamageOf } from "./combat/fighter.ts";
import { isLandDrop } from "./lands.ts";
import { manaFor, type Outlay, spendAll } from "./mana-plan.ts";
import type { Outlook } from "./outlook.ts";
import type { Parameters } from "./parameters.ts";

/** The parameters of a player who cares for nothing but the opponent's life. */
export const allOut = once(
  (parameters: Parameters): Parameters => ({
    ...parameters,
    life: 20 * parameters.life,
    holdRemoval: 0,
    holdTrick: 0,
    swingBack: 0,
    blockForLife: parameters.blockForLife / 20,
  }),
);

/** A generous guess at the damage that a move adds to this turn. */
function damageAdded({ action }: Move, attackers: number, mana: number): number {
  const { face, price, kind } = action;
  const { burn, clauses } = purposeOf(action);
  let damage = price.mana.xs > 0 && burn > 0 ? mana : burn;
  if (kind === ActionKind.Cast) {
    if (face.keywords & Keyword.Haste) damage += face.power;
    if (face.statics.length + face.triggers.length > 0) damage += Math.max(2, attackers);
  }
  for (const { touch, amount, target } of clauses) {
    if (touch === Touch.Pump) damage += Math.max(0, typical(amount)) * (target < 0 ? attackers : 1);
    else if (touch === Touch.Attach || touch === Touch.Ready || touch === Touch.Animate || touch === Touch.Steal)
      damage += 3;
  }
  const repeats = kind === ActionKind.Activate && !price.tap && price.mana.value > 0;
  return repeats ? damage * Math.floor(mana / price.mana.value) : damage;
}

/** Above this much life, tricks are not counted on to finish a player. */
const TRICK_RANGE = 14;

/** Whether an all-out attack wins, with the pumps and burn that the seat can use after blocks. */
export function tricksFinish({ game, seat, opponent }: Outlook, planner: AttackPlanner): boolean {
  const life = lifeOf(game, opponent);
  const mana = life > TRICK_RANGE ? 0 : availableMana(game, seat);
  if (mana === 0) return false;
  const outlays = legalMoves(game, seat).map((move) => ({
    gain: damageAdded(move, 1, mana),
    mana: manaFor(move, mana),
  }));
  const reach = spendAll(outlays, mana);
  if (reach === 0) return false;
  const left = planner.lifeAfterAllIn();
  return left < life && left <= reach;
}

/** What a spell on the stack might add to an attack. */
const PUMPED = 10;

/** Whether the seat is under an attack that could conceivably finish it. */
export function attackMightKill({ game, seat }: Outlook): boolean {
  if (game.active === seat || game.step > Step.DeclareBlockers) return false;
  let damage = 0;
  for (const id of game.attackers) if (isAttacking(game, id)) damage += biteOf(game, id) * fullDamageOf(game, id);
  return damage > 0 && damage + (game.stack.length > 0 ? PUMPED : 0) >= lifeOf(game, seat);
}

const isOrCouldBeAttacking = (game: Game, id: Id) =>
  game.attackers.length > 0 ? isAttacking(game, id) : canAttack(game, id);

/** Whether the seat could conceivably win this turn, so that it is worth finding out exactly. */
export function mightWin(outlook: Outlook, moves: readonly Move[]): boolean {
  const { game, seat, opponent } = outlook;
  let damage = 0;
  let attackers = 0;
  let bite = 1;
  if (game.active === seat && game.step <= Step.DeclareBlockers) {
    for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
      if (!isOrCouldBeAttacking(game, id)) continue;
      damage += fullDamageOf(game, id);
      attackers++;
      bite = Math.max(bite, biteOf(game, id));
    }
  }
  const mana = availableMana(game, seat);
  const missing = lifeOf(game, opponent) / bite - damage;
  // A land drop or a ritual may yet add mana.
  const toCome = moves.reduce(
    (most, move) => Math.max(most, purposeOf(move.action).addsMana ? 3 : Number(isLandDrop(move))),
    0,
  );
  const reach = (forClearing: number) => {
    const outlays: Outlay[] = [];
    for (const move of moves) {
      const gain = damageAdded(move, attackers, mana) + (clearsTheWay(move) ? forClearing : 0);
      if (gain > 0) outlays.push({ gain, mana: manaFor(move, mana) });
    }
    return spendAll(outlays, mana + toCome);
  };
  if (missing > 0 && reach(0) < missing) return false;
  const stopped = attackers === 0 ? 0 : damageStopped(outlook);
  return stopped === 0 || reach(stopped) >= missing + stopped;
}

const clearsTheWay = ({ action }: Move) =>
  purposeOf(action).role !== Role.Develop ||
  purposeOf(action).arrivals.length > 0 ||
  action.kind === ActionKind.Activate;

/** The damage of the seat's attack that the opponent's blocks stop, or could. */
function damageStopped({ game, seat, opponent, parameters }: Outlook): number {
  if (game.step >= Step.DeclareBlockers) return 0;
  const attackers = armyOf(game, seat, parameters).filter(({ id }) => isOrCouldBeAttacking(game, id));
  blockAtPrice(game, attackers, untappedOf(game, armyOf(game, opponent, parameters)), DESPERATE);
  return attackers.reduce((sum, attacker) => sum + Math.max(0, fullDamage(attacker) - attacker.through), 0);
}
