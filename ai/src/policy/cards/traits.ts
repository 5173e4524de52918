import {
  ActionKind,
  type Condition,
  type Effect,
  MANA_LETTERS,
  Mana,
  mentions,
  once,
  type Profile,
  Type,
  walk,
  Zone,
} from "stackwise/engine";
import { type Clause, Touch, typical } from "./clause.ts";
import { clausesOf } from "./clauses.ts";
import { arrivalsOf, isArrival, purposeOf, Role } from "./purpose.ts";

/** What the policy and the evaluator ask of a card, worked out once. */
export interface Traits {
  readonly role: Role;
  /** The life that casting it can take from the opponent. */
  readonly burn: number;
  /** Points for the abilities that it has on the battlefield, keywords aside. */
  readonly abilities: number;
  /** Points for what it does as it resolves or enters. */
  readonly impact: number;
  /** Points for what it does as it leaves the battlefield. */
  readonly legacy: number;
  /** The types of mana that it makes. */
  readonly makes: number;
  /** It enters tapped: always, never, or if the condition holds. */
  readonly entersTapped: boolean | Condition;
  /** The instructions that may be followed to have it enter untapped. */
  readonly untappingTerms: readonly Effect[];
  /** It can be cast or activated from the graveyard. */
  readonly playsFromGraveyard: boolean;
  readonly likesDiscard: boolean;
  /** It gains from cards in its owner's graveyard. */
  readonly usesGraveyard: boolean;
}

const MANA_POINTS = 1.2;

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

/** A clause's points on a typical board. */
function typicalPoints({ touch, to, amount, toughness, brief, points }: Clause): number {
  const size = typical(amount);
  const harm = to === "you" || to === "self" ? -1 : 1;
  switch (touch) {
    case Touch.Damage:
      return harm * size * (mentions(to, "creature") ? 1.3 : 0.6);
    case Touch.Destroy:
    case Touch.Remove:
    case Touch.Steal:
    case Touch.Counter:
    case Touch.Edict:
      return harm * (mentions(to, "graveyard") ? 0.3 : 4.5);
    case Touch.Pump:
      return (
        (0.5 + Math.abs(0.9 * size + 0.55 * typical(toughness))) * (brief ? 0.35 : 1) * (mentions(to, "all") ? 2 : 1)
      );
    case Touch.Draw:
      return 2.6 * size;
    case Touch.Discard:
      return harm * 1.8 * Math.min(size, 3);
    case Touch.Life:
      return 0.4 * (size > 0 ? size : -harm * size);
    case Touch.Points:
      return Math.abs(points) * size;
    case Touch.Mill:
      return 0.3;
    case Touch.Attach:
    case Touch.Wield:
      return 0;
    default:
      return brief ? 1 : 2;
  }
}

const pointsOf = (effects: readonly Effect[]) =>
  clausesOf(effects).reduce((sum, clause) => sum + (clause.mode > 0 ? 0 : typicalPoints(clause)), 0);

function abilityPoints(profile: Profile): number {
  let sum = profile.manaAbilities.length > 0 ? MANA_POINTS : 0;
  for (const trigger of profile.triggers) {
    if (isArrival(trigger) || trigger.zone !== Zone.Battlefield) continue;
    if (mentions(trigger.ability.effects, "addMana")) sum += MANA_POINTS;
    const happensOnce = trigger.own && (trigger.on === "move" || trigger.on === "cast");
    // What it leaves behind shows when it dies, and is no more reason to keep it alive.
    if (!happensOnce) sum += clamp(1.3 * pointsOf(trigger.ability.effects), -2, 4);
  }
  for (const { kind, zone, script, price } of profile.actions) {
    if (kind !== ActionKind.Activate || zone !== Zone.Battlefield || price.loyalty !== null) continue;
    const repeats = !mentions(price.actions, "sacrifice");
    sum += clamp((pointsOf(script.effects) * (repeats ? 1.5 : 0.2)) / (1 + 0.4 * price.mana.value), 0, 4);
  }
  const others = profile.all("static").filter(({ affects }) => affects !== "self" && affects !== "attached");
  return Math.min(6, sum + others.length + 0.5 * profile.protections.length);
}

function manaMade({ plainMana, manaAbilities }: Profile): number {
  let types = plainMana;
  walk(
    manaAbilities.map(({ ability }) => ability.effects),
    ({ kind, options }) => {
      if (kind !== "addMana") return true;
      if (!Array.isArray(options)) types |= Mana.Colored;
      for (const [index, letter] of [...MANA_LETTERS].entries())
        if (String(options).includes(`{${letter}}`)) types |= 1 << index;
      return false;
    },
  );
  return types;
}

function looksInOwnGraveyard({ abilities }: Profile): boolean {
  let found = false;
  walk(abilities, ({ zone, controller, kind }) => {
    found ||= zone === "graveyard" && (controller === "you" || kind !== undefined);
    return !found;
  });
  return found;
}

export const traitsOf = once((profile: Profile): Traits => {
  const { actions, types } = profile;
  const cast = actions.find(({ kind }) => kind === ActionKind.Cast);
  const tapping = profile.replacements.find(({ own, ability }) => own && ability.change.kind === "tapped")?.ability;
  const untappingTerms = (tapping?.change.kind === "tapped" && tapping.change.effects) || [];
  const fetches = (types & Type.Land) !== 0 && mentions(profile.abilities, "search");
  const playsFromGraveyard = (profile.actionZones & (1 << Zone.Graveyard)) !== 0;
  return {
    role: cast ? purposeOf(cast).role : Role.Develop,
    burn: cast ? purposeOf(cast).burn : 0,
    abilities: abilityPoints(profile),
    impact: [profile.spell.effects, ...arrivalsOf(profile)].reduce((sum, effects) => sum + pointsOf(effects), 0),
    legacy: profile.triggers.reduce(
      (sum, { own, pattern, ability }) => sum + (own && pattern.from === "battlefield" ? pointsOf(ability.effects) : 0),
      0,
    ),
    makes: manaMade(profile) || (fetches ? Mana.Colored : 0),
    entersTapped:
      (fetches && profile.manaAbilities.length === 0) ||
      (tapping !== undefined && untappingTerms.length === 0 && (tapping.condition ?? true)),
    untappingTerms,
    playsFromGraveyard,
    usesGraveyard: playsFromGraveyard || mentions(profile.abilities, "delve") || looksInOwnGraveyard(profile),
    likesDiscard: actions.some(({ ability }) => ability?.kind === "alternativeCost" && ability.offered === true),
  };
});
