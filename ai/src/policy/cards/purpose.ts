import {
  type Action,
  ActionKind,
  type Effect,
  Keyword,
  mentions,
  once,
  type Profile,
  type Selector,
  Type,
  walk,
} from "stackwise/engine";
import { arrivalsOf, type Tenure, tenureOf } from "./arrivals.ts";
import { type Clause, Touch, typical } from "./clause.ts";
import { clausesOf } from "./clauses.ts";
import { modificationClauses } from "./instructions.ts";

/** The moments at which a player might act, as bits. */
export enum Window {
  BeforeCombat = 1 << 0,
  AfterCombat = 1 << 1,
  AfterBlocks = 1 << 2,
  TheirCombat = 1 << 3,
  TheirAttack = 1 << 4,
  TheirEnd = 1 << 5,
  Response = 1 << 6,
  Main = BeforeCombat | AfterCombat,
}

/** A card with any role but the first is held for the right moment. */
export enum Role {
  Develop,
  Trick,
  Removal,
  Counter,
}

/** What a move is for. */
export interface Purpose {
  /** For an Aura, what it does to its host. */
  readonly clauses: readonly Clause[];
  readonly costs: readonly Clause[];
  /** The instructions of its entering, when it is cast this way. */
  readonly arrivals: readonly (readonly Effect[])[];
  readonly tenure: Tenure;
  readonly role: Role;
  /** It counters, if only as it enters. */
  readonly counters: boolean;
  readonly windows: number;
  /** The life that it can take from the opponent. */
  readonly burn: number;
  /** The worth of what a trial cannot show. */
  readonly unseen: number;
  /** It is a ritual, or a mana ability that the payer does not use by itself. */
  readonly addsMana: boolean;
  /** How much more mana there is after it than before. */
  readonly manaGained: number;
  /** It swaps a land for one from the library, for no mana. */
  readonly fetches: boolean;
  /** A permanent or a sorcery with no choice or drawback to weigh. */
  readonly isPlain: boolean;
}

const ENCHANTED: Selector = { kind: "targeted", id: 0 };
const FOR_ATTACKING = Keyword.Flying | Keyword.Haste | Keyword.Menace | Keyword.Fear | Keyword.Intimidate;

/** What an Aura or Equipment does to its host, as if that were the first target. */
export const hostClauses = once((profile: Profile): readonly Clause[] =>
  profile
    .all("static")
    .filter(({ affects }) => affects === "attached")
    .flatMap(({ modifications }) => modifications.flatMap((change) => modificationClauses(change, ENCHANTED, false))),
);

const isOwn = ({ to }: Clause) => to === "self" || to === "you" || (mentions(to, "you") && !mentions(to, "opponents"));

const untapsLand = ({ touch, to }: Clause) => touch === Touch.Untap && to !== "self" && !mentions(to, "creature");

/** Whether a clause can only help whoever uses it, wherever the game stands. */
const isHarmless = ({ touch, to, points, amount }: Clause) =>
  touch === Touch.Points || touch === Touch.Life
    ? (touch === Touch.Life ? typical(amount) : points) > 0 === (to === "you")
    : touch === Touch.Damage && to === "opponents";

function manaAdded(effect: Effect): number {
  if (effect.kind !== "addMana") return 0;
  const symbols = Array.isArray(effect.options) ? (effect.options[0]?.match(/\{/g)?.length ?? 1) : 1;
  return symbols * typical(effect.times ?? 1);
}

function roleOf(clause: Clause): Role {
  const { touch, brief } = clause;
  if (touch === Touch.Counter) return Role.Counter;
  if (touch === Touch.Protect || touch === Touch.Flicker) return Role.Trick;
  const shrinks = touch === Touch.Pump && typical(clause.toughness) < 0;
  if (brief && !shrinks) return Role.Trick;
  const harms = touch <= Touch.ToHand || touch === Touch.Disable || touch === Touch.Steal || touch === Touch.Edict;
  const hitsPlayersOnly = touch === Touch.Damage && !mentions(clause.to, "creature");
  return (harms || shrinks) && !hitsPlayersOnly && !isOwn(clause) && !mentions(clause.to, "graveyard")
    ? Role.Removal
    : Role.Develop;
}

function instantWindows(clause: Clause): number {
  const role = roleOf(clause);
  if (role === Role.Counter) return Window.Response;
  if (role === Role.Removal)
    return Window.Main | Window.AfterBlocks | Window.TheirAttack | Window.TheirEnd | Window.Response;
  switch (clause.touch) {
    case Touch.Pump:
      if (clause.keywords & FOR_ATTACKING) return Window.BeforeCombat | Window.AfterBlocks | Window.Response;
      return Window.AfterBlocks | Window.Response | (clause.brief ? 0 : Window.BeforeCombat | Window.TheirEnd);
    case Touch.Protect:
      return Window.AfterBlocks | Window.Response;
    case Touch.Flicker:
      return Window.AfterBlocks | Window.Response | Window.TheirEnd;
    case Touch.Tap:
    case Touch.Disable:
      return Window.BeforeCombat | Window.TheirCombat;
    case Touch.Ready:
    case Touch.Animate:
    case Touch.Steal:
    case Touch.Untap:
      return Window.BeforeCombat | Window.TheirAttack;
    case Touch.Points:
      return Window.TheirEnd | (clause.unseen ? 0 : Window.TheirAttack);
    default:
      return Window.TheirEnd;
  }
}

function needsUnblockedAttacker(costs: readonly Effect[]): boolean {
  let needs = false;
  walk(costs, ({ blocked }) => {
    needs ||= blocked === false;
    return !needs;
  });
  return needs;
}

function windowsOf({ kind, sorcerySpeed, face, price, condition }: Action, clauses: readonly Clause[]): number {
  const hasFlash = kind === ActionKind.Cast && (face.types & Type.Permanent) !== 0;
  if (sorcerySpeed || kind === ActionKind.Mana || (clauses.length === 0 && !hasFlash)) return Window.Main;
  if (needsUnblockedAttacker(price.actions)) return Window.AfterBlocks;
  let windows = clauses.reduce((all, clause) => all | instantWindows(clause), condition ? Window.Main : 0);
  if (hasFlash) windows |= Window.TheirAttack | Window.TheirEnd;
  // A permanent that is about to die costs nothing to sacrifice.
  if (mentions(price.actions, "sacrifice")) windows |= Window.Response | Window.AfterBlocks;
  // What finds lands or cards is wanted while a land can still be played.
  const digs = clauses.some(({ touch, unseen }) => unseen || touch === Touch.Draw);
  return kind === ActionKind.Special || (digs && price.mana.value <= 1) ? windows | Window.Main : windows;
}

function burnOf({ touch, to, amount }: Clause): number {
  const hitsOpponent = mentions(to, "opponents") || mentions(to, "players");
  if (!hitsOpponent) return 0;
  return Math.max(0, touch === Touch.Damage ? typical(amount) : touch === Touch.Life ? -typical(amount) : 0);
}

export const purposeOf = once((action: Action): Purpose => {
  const { kind, face, script, price } = action;
  const casts = kind === ActionKind.Cast;
  const clauses = casts && face.enchant ? hostClauses(face) : clausesOf(script.effects);
  const arrivals = casts ? arrivalsOf(face) : [];
  const all = [...clauses, ...arrivals.flatMap(clausesOf)];
  const tenure = tenureOf(action);
  const mana = script.effects.reduce((sum, effect) => sum + manaAdded(effect), Number(clauses.some(untapsLand)));
  const fetches =
    (face.types & Type.Land) !== 0 &&
    price.mana.value === 0 &&
    mentions(price.actions, "sacrifice") &&
    mentions(script.effects, "search");
  const isCreature = casts && (face.types & Type.Creature) !== 0;
  return {
    clauses,
    costs: clausesOf(price.actions),
    arrivals,
    tenure,
    role: isCreature ? Role.Develop : Math.max(Role.Develop, ...all.map(roleOf)),
    counters: all.some(({ touch }) => touch === Touch.Counter),
    windows: fetches || mana > 0 ? Window.Main : windowsOf(action, all),
    addsMana: mana > 0,
    manaGained: Math.max(0, mana - price.mana.value),
    fetches,
    isPlain:
      casts &&
      action.sorcerySpeed &&
      action.ability === null &&
      price.manaOnly &&
      !price.usesX &&
      (isCreature ? face.toughness > 0 : (face.types & Type.Permanent) === 0 || face.enchant === null) &&
      face.costChoices.length === 0 &&
      script.modal === null &&
      script.targets.length === 0 &&
      all.every(isHarmless),
    burn: all.reduce((sum, clause) => sum + burnOf(clause), 0),
    unseen: all.reduce(
      (sum, { unseen, points, mode, to }) =>
        sum + (unseen && mode < 0 ? (to === "you" ? points : Math.abs(points)) : 0),
      0,
    ),
  };
});
