import type { CardDefinition, Condition } from "../card/index.ts";
import { Zone } from "../state/layout.ts";
import { zoneNamed } from "../state/zones.ts";
import { type ActionDraft, ActionKind, type Alternative } from "./action.ts";
import { Keyword, Type } from "./bits.ts";
import { abilityPrice, Help, Price, Purchase, priceOf } from "./price.ts";
import type { Profile } from "./profile.ts";
import { NO_EFFECTS, type Script, scriptOf } from "./script.ts";
import { auraSpell, ENCHANT_CREATURE, followedBy, overloaded } from "./spell-text.ts";

/** The actions that a card gives. */

function allOf(conditions: readonly Condition[]): Condition | null {
  return conditions.length > 1 ? { kind: "and", of: [...conditions] } : (conditions[0] ?? null);
}

const statesKeyword = (face: Profile, name: string) => face.all("keyword").some(({ keyword }) => keyword === name);

export const HELP = [
  ["assist", Help.Assist],
  ["convoke", Help.Convoke],
  ["improvise", Help.Improvise],
  ["delve", Help.Delve],
] as const;

/** The price of casting a face for this cost, with its mandatory additional costs (CR 601.2f). */
export function spellPrice(face: Profile, price: Price): Price {
  const help = HELP.reduce((bits, [name, bit]) => (statesKeyword(face, name) ? bits | bit : bits), 0);
  return face
    .all("additionalCost")
    .filter(({ optional, or, perExtraMode }) => !optional && !or && !perExtraMode)
    .reduce((sum, { cost }) => sum.plus(priceOf(cost)), price.with({ purchase: Purchase.Spell, help }));
}

const needsSorceryTiming = (face: Profile) =>
  (face.types & Type.Instant) === 0 && (face.keywords & Keyword.Flash) === 0;

/** CR 205.4e. */
const HAS_A_LEGEND: Condition = {
  kind: "exists",
  filter: { controller: "you", supertypes: ["legendary"], types: ["creature", "planeswalker"] },
};

function restrictionsOn(face: Profile): Condition[] {
  const stated = face.all("castOnlyIf").map(({ condition }) => condition);
  return face.types & Type.Legendary && (face.types & Type.Permanent) === 0 ? [...stated, HAS_A_LEGEND] : stated;
}

function usualWay(face: Profile): ActionDraft {
  const isLand = (face.types & Type.Land) !== 0;
  return {
    kind: isLand ? ActionKind.PlayLand : ActionKind.Cast,
    zone: Zone.Hand,
    sorcerySpeed: isLand || needsSorceryTiming(face),
    price: spellPrice(face, new Price({ mana: face.manaCost })),
    script: face.spell,
    condition: allOf(restrictionsOn(face)),
    face,
    ability: null,
    // A spell with no mana cost can't be cast for it (CR 118.6).
    listed: isLand || face.definition.manaCost !== undefined,
  };
}

function alternativeScript({ spell, definition }: Profile, { becomes, effects }: Alternative): Script {
  if (becomes === "transformed") {
    const abilities = (definition as CardDefinition).back?.abilities ?? [];
    const enchant = abilities.find((ability) => ability.kind === "keyword" && ability.keyword === "enchant");
    return scriptOf(
      enchant ? auraSpell(enchant) : (abilities.find((ability) => ability.kind === "spell")?.effects ?? NO_EFFECTS),
    );
  }
  if (becomes === "bestowed") return scriptOf(auraSpell(ENCHANT_CREATURE));
  if (becomes === "cleaved") return scriptOf(effects ?? NO_EFFECTS);
  if (becomes === "overloaded") return scriptOf(overloaded(spell.effects));
  return effects ? scriptOf(followedBy(spell.effects, effects)) : spell;
}

function alternativeWay(face: Profile, ability: Alternative): ActionDraft {
  const { cost, inAddition, condition, instantSpeed, offered, faceDown } = ability;
  const usual = usualWay(face);
  const way = {
    ...usual,
    zone: zoneNamed(ability.from ?? "hand"),
    ability,
    listed: !offered && (!inAddition || usual.listed),
  };
  if (faceDown) {
    const price = priceOf(cost).with({ purchase: Purchase.Spell });
    return { ...way, kind: ActionKind.Cast, sorcerySpeed: true, price, script: scriptOf(NO_EFFECTS), condition: null };
  }
  return {
    ...way,
    sorcerySpeed: usual.sorcerySpeed && !instantSpeed,
    price: inAddition ? usual.price.plus(priceOf(cost)) : spellPrice(face, priceOf(cost)),
    script: alternativeScript(face, ability),
    condition: allOf([...restrictionsOn(face), ...(condition ? [condition] : [])]),
  };
}

const FUSE: Alternative = { kind: "alternativeCost", name: "fuse", cost: {}, from: "hand" };

/** CR 702.102: both halves at once. */
function fusedWay(whole: Profile, left: Profile, right: Profile): ActionDraft {
  const script = scriptOf(followedBy(left.spell.effects, right.spell.effects));
  return { ...usualWay(whole), sorcerySpeed: needsSorceryTiming(left), script, ability: FUSE };
}

/** The ways to play or cast a card that has these faces. */
export function waysToPlay(whole: Profile, faces: readonly Profile[]): ActionDraft[] {
  const ways = faces.flatMap((face) => [
    usualWay(face),
    ...face.all("alternativeCost").map((ability) => alternativeWay(face, ability)),
  ]);
  const [left, right] = faces;
  return left && right && faces.some((face) => statesKeyword(face, "fuse"))
    ? [...ways, fusedWay(whole, left, right)]
    : ways;
}

/** The activated abilities and special actions of a face. */
export function abilityActions(face: Profile): ActionDraft[] {
  return [...face.all("activated"), ...face.all("specialAction")].map((ability) => {
    const mana = face.manaAbilities.find((candidate) => candidate.ability === ability);
    const isSpecial = ability.kind === "specialAction";
    return {
      kind: isSpecial ? ActionKind.Special : mana ? ActionKind.Mana : ActionKind.Activate,
      zone: zoneNamed(ability.zone ?? "battlefield"),
      sorcerySpeed:
        isSpecial && ability.whenCastable
          ? needsSorceryTiming(face)
          : ability.sorcerySpeed === true || ability.cost.loyalty !== undefined,
      price: isSpecial ? priceOf(ability.cost) : abilityPrice(ability),
      script: scriptOf(ability.effects),
      condition: ability.condition ?? null,
      face,
      ability,
      listed: mana?.automatic !== true,
    };
  });
}
