import { type Ability, type Condition, mentions, type Of } from "../card/index.ts";
import { NOTHING_PAID } from "../state/frame.ts";
import type { Zone } from "../state/layout.ts";
import { Help, type Price } from "./price.ts";
import type { Profile } from "./profile.ts";
import type { Script } from "./script.ts";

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
  /** The mana that it takes at the least, unless an effect changes its cost. */
  readonly leastMana: number;
  /** The part of that which is not generic. */
  readonly leastPips: number;
  readonly script: Script;
  readonly condition: Condition | null;
  /** The face that is played or cast. */
  readonly face: Profile;
  /** The ability behind it: null for playing a land, and for casting a spell for its mana cost. */
  readonly ability: Of<Ability, "activated" | "alternativeCost" | "specialAction"> | null;
  /** False for what is accepted but not listed: mana that the payer can make, and casts that an instruction offers. */
  readonly listed: boolean;
  /** `ability`, if that is an alternative cost. */
  readonly alternative: Alternative | null;
  /** What a spell cast this way counts as having paid. */
  readonly paid: readonly string[];
  /** Whether the spell is other than `face`: face down, say, or bestowed. */
  readonly changesFace: boolean;
  readonly discount: Alternative["discount"];
  /** It takes no condition, choice or target, and costs a fixed amount of ordinary mana. */
  readonly needsOnlyMana: boolean;
  /** It turns its card face up. */
  readonly isForFaceDown: boolean;
  /** "As though it had flash", which adds nothing where the card can be cast anyway. */
  readonly isOnlyForFlash: boolean;
  /** Its condition asks which step it is. */
  readonly readsStep: boolean;
}

export type ActionDraft = Pick<
  Action,
  "kind" | "zone" | "sorcerySpeed" | "price" | "script" | "condition" | "face" | "ability" | "listed"
>;

/** Field by field, so that every action has one shape. */
export function numberAction(draft: ActionDraft, index: number): Action {
  const { kind, zone, sorcerySpeed, price, script, condition, face, ability, listed } = draft;
  const alternative = ability?.kind === "alternativeCost" ? ability : null;
  const name = alternative?.name ?? alternative?.cost.mana;
  const leastPips = price.help & Help.Convoke ? 0 : price.mana.pips.length;
  return {
    kind,
    index,
    zone,
    sorcerySpeed,
    price,
    leastMana: leastPips + leastGeneric(draft),
    leastPips,
    script,
    condition,
    face,
    ability,
    listed,
    alternative,
    // Everyone sees what was paid, and "megamorph" would tell what the card is (CR 702.37b).
    paid: name === undefined ? NOTHING_PAID : [name === "megamorph" ? "morph" : name],
    changesFace: (alternative?.faceDown ?? alternative?.becomes ?? alternative?.prototype) !== undefined,
    discount: alternative?.discount,
    needsOnlyMana: needsOnlyMana(draft),
    isForFaceDown: ability?.kind === "specialAction" && ability.whileFaceDown === true,
    isOnlyForFlash: alternative?.instantSpeed === true && alternative.inAddition === true,
    readsStep: mentions(condition, "step"),
  };
}

function needsOnlyMana({ price, script, condition, ability, face }: ActionDraft): boolean {
  return (
    ability === null &&
    condition === null &&
    script.modal === null &&
    script.targets.length + face.costChoices.length + face.ownCostChanges.length === 0 &&
    price.manaOnly &&
    price.isFixed &&
    price.help === 0 &&
    !price.needsOwnSupply
  );
}

function leastGeneric({ price, ability, face, kind }: ActionDraft): number {
  const { mana, isFixed, help, needsOwnSupply, change } = price;
  const isDiscounted =
    (ability?.kind === "alternativeCost" && (ability.discount ?? ability.becomes) !== undefined) ||
    (kind === ActionKind.Cast && face.ownCostChanges.length > 0);
  return isFixed && help === 0 && !needsOwnSupply && change === 0 && !isDiscounted ? mana.generic : 0;
}

export type Alternative = Of<Ability, "alternativeCost">;
