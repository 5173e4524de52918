import type { Ability, Condition, Of } from "../card/index.ts";
import { Zone } from "../state/layout.ts";
import { zoneNamed } from "../state/zones.ts";
import { Keyword, Type } from "./bits.ts";
import { Price, priceOf } from "./price.ts";
import type { Profile } from "./profile.ts";
import { NO_EFFECTS, type Script, scriptOf } from "./script.ts";

export enum ActionKind {
  PlayLand,
  Cast,
  Activate,
  /** A mana ability: it does not use the stack (CR 605.3b). */
  Mana,
  Special,
}

/** One thing that a player with priority can do with an object. */
export interface Action {
  readonly kind: ActionKind;
  /** Its place in its profile's list. */
  readonly index: number;
  /** Where the object must be, unless an effect gives permission. */
  readonly zone: Zone;
  readonly sorcerySpeed: boolean;
  readonly price: Price;
  readonly script: Script;
  readonly condition: Condition | null;
  /** The face that is played or cast. */
  readonly face: Profile;
  /** The ability behind it: null for playing a land, and for casting a spell for its mana cost. */
  readonly ability: Of<Ability, "activated" | "alternativeCost" | "specialAction"> | null;
  /** False for what is accepted but not listed: mana that the payer can make, and casts that an instruction offers. */
  readonly listed: boolean;
}

export type ActionDraft = Omit<Action, "index">;

/** Field by field, so that every action has one shape. */
export function numberAction(draft: ActionDraft, index: number): Action {
  const { kind, zone, sorcerySpeed, price, script, condition, face, ability, listed } = draft;
  return { kind, index, zone, sorcerySpeed, price, script, condition, face, ability, listed };
}

function allOf(conditions: readonly Condition[]): Condition | null {
  return conditions.length > 1 ? { kind: "and", of: [...conditions] } : (conditions[0] ?? null);
}

/** The price of casting a face for this cost, with its mandatory additional costs (CR 601.2f). */
export function withAdditionalCosts(face: Profile, price: Price): Price {
  return face
    .all("additionalCost")
    .reduce((sum, { cost, optional }) => (optional ? sum : sum.plus(priceOf(cost))), price);
}

/** The ways to play or cast a face. */
export function waysToPlay(face: Profile): ActionDraft[] {
  const nothing = scriptOf(NO_EFFECTS);
  const restrictions = face.all("castOnlyIf").map(({ condition }) => condition);
  const isLand = (face.types & Type.Land) !== 0;
  const usual: ActionDraft = {
    kind: isLand ? ActionKind.PlayLand : ActionKind.Cast,
    zone: Zone.Hand,
    sorcerySpeed: isLand || ((face.types & Type.Instant) === 0 && (face.keywords & Keyword.Flash) === 0),
    price: withAdditionalCosts(face, new Price({}, face.manaCost)),
    script: face.spell,
    condition: allOf(restrictions),
    face,
    ability: null,
    // A spell with no mana cost can't be cast for it (CR 118.6).
    listed: isLand || face.definition.manaCost !== undefined,
  };
  const alternatives = face.all("alternativeCost").map((ability): ActionDraft => {
    const way = {
      ...usual,
      kind: ActionKind.Cast,
      zone: zoneNamed(ability.from ?? "hand"),
      ability,
      listed: !ability.offered,
    };
    if (ability.faceDown)
      return { ...way, sorcerySpeed: true, price: priceOf(ability.cost), script: nothing, condition: null };
    const condition = allOf(ability.condition ? [...restrictions, ability.condition] : restrictions);
    return { ...way, price: withAdditionalCosts(face, priceOf(ability.cost)), condition };
  });
  return [usual, ...alternatives];
}

/** The activated abilities and special actions of a face. */
export function abilityActions(face: Profile): ActionDraft[] {
  return [...face.all("activated"), ...face.all("specialAction")].map((ability) => {
    const mana = face.manaAbilities.find((candidate) => candidate.ability === ability);
    return {
      kind: ability.kind === "specialAction" ? ActionKind.Special : mana ? ActionKind.Mana : ActionKind.Activate,
      zone: zoneNamed(ability.zone ?? "battlefield"),
      sorcerySpeed: ability.sorcerySpeed === true || ability.cost.loyalty !== undefined,
      price: priceOf(ability.cost),
      script: scriptOf(ability.effects),
      condition: ability.kind === "activated" ? (ability.condition ?? null) : null,
      face,
      ability,
      listed: mana?.automatic !== true,
    };
  });
}
