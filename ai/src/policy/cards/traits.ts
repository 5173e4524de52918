import {
  type Action,
  ActionKind,
  BASIC_LAND_TYPES,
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
import { arrivalsOf } from "./arrivals.ts";
import { abilityPoints, pointsOf } from "./points.ts";
import { purposeOf, Role } from "./purpose.ts";

/** What the policy and the evaluator ask of a card, worked out once. */
export interface Traits {
  readonly role: Role;
  /** It asks more of a target than its zone, as a counter for creature spells does. */
  readonly isNarrow: boolean;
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
  /** The least mana for which it puts a land from the library into the hand. */
  readonly manaToFindLand: number;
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

const findsLand = ({ zone, script: { effects } }: Action) =>
  zone === Zone.Hand &&
  mentions(effects, "hand") &&
  effects.some(
    (effect) => effect.kind === "search" && ["land", ...BASIC_LAND_TYPES].some((word) => mentions(effect, word)),
  );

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
    isNarrow: profile.spell.targets.some(({ node }) => Object.keys(node.filter ?? {}).some((axis) => axis !== "zone")),
    burn: cast ? purposeOf(cast).burn : 0,
    abilities: abilityPoints(profile),
    impact: [profile.spell.effects, ...arrivalsOf(profile)].reduce((sum, effects) => sum + pointsOf(effects), 0),
    legacy: profile.triggers.reduce(
      (sum, { own, pattern, ability }) => sum + (own && pattern.from === "battlefield" ? pointsOf(ability.effects) : 0),
      0,
    ),
    makes: manaMade(profile) || (fetches ? Mana.Colored : 0),
    manaToFindLand: Math.min(...actions.filter(findsLand).map(({ price }) => price.mana.value)),
    entersTapped:
      (fetches && profile.manaAbilities.length === 0) ||
      (tapping !== undefined && untappingTerms.length === 0 && (tapping.condition ?? true)),
    untappingTerms,
    playsFromGraveyard,
    usesGraveyard: playsFromGraveyard || mentions(profile.abilities, "delve") || looksInOwnGraveyard(profile),
    likesDiscard: actions.some(({ ability }) => ability?.kind === "alternativeCost" && ability.offered === true),
  };
});
