import type { Ability, CardDefinition, Effect, Face, Filter, Of } from "../card/index.ts";
import { spellOut } from "../keywords/spell-out.ts";
import { Zone } from "../state/layout.ts";
import { type Action, ActionKind, numberAction } from "./action.ts";
import { colorBits, Keyword, keywordBits, ruleBit, subtypeHints, typeBits } from "./bits.ts";
import { asStatic, type Static } from "./continuous.ts";
import { fixedDefinitions, isFixedDefinition } from "./defined.ts";
import { type Listener, listenFor } from "./listener.ts";
import { asManaAbility, type ManaAbility } from "./mana-ability.ts";
import { type ManaCost, parseMana } from "./mana-cost.ts";
import { NO_EFFECTS, type Script, scriptOf } from "./script.ts";
import { auraSpell, withRepeatedModes } from "./spell-text.ts";
import { Trait, traitBits } from "./traits.ts";
import { abilityActions, waysToPlay } from "./ways-to-play.ts";

type StaticAbility = Of<Ability, "static">;
type Enchant = Extract<Ability, { keyword: "enchant" }>;

/** "Can't block" and its like need no pass of the layers: they are part of the profile. */
const isOwnRule = ({ affects, condition, modifications }: StaticAbility) =>
  affects === "self" && !condition && modifications.every(({ kind }) => kind === "rule");

const isOwnCostChange = ({ affects, modifications }: StaticAbility) =>
  affects === "self" && modifications.every(({ kind }) => kind === "costChange");

/**
 * A face, with everything that the rules ask of it worked out once. Effects that change an object's abilities or
 * subtypes give it another profile of the same face, so a row needs only an index.
 */
export class Profile {
  readonly index: number;
  readonly definition: Face;
  /** As a card states them, keywords not spelled out. */
  readonly abilities: readonly Ability[];
  readonly subtypes: readonly string[];
  readonly subtypeHints: number;
  private readonly spelledOut: readonly Ability[];

  name: string;
  types: number;
  readonly colors: number;
  readonly keywords: number;
  readonly rules: number;
  readonly traits: number;
  /** Its total toxic value (CR 702.164b). */
  readonly toxic: number;
  /** 0 with no chapter abilities (CR 714.2d). */
  readonly finalChapter: number;
  readonly power: number;
  readonly toughness: number;
  readonly manaCost: ManaCost;

  readonly spell: Script;
  readonly enchant: Enchant | null;
  readonly protections: readonly Filter[];
  readonly hexproofFrom: readonly Filter[];
  readonly landwalks: readonly Filter[];
  /** The additional costs that take a choice. */
  readonly costChoices: readonly Of<Ability, "additionalCost">[];
  readonly ownCostChanges: readonly StaticAbility[];
  readonly statics: readonly Static[];
  readonly triggers: readonly Listener<"triggered">[];
  readonly replacements: readonly Listener<"replacement">[];
  /** A bit for each zone from which some ability watches other things. */
  readonly watchZones: number;
  /** The least regretted first. */
  readonly manaAbilities: readonly ManaAbility[];
  /** Whether each of them taps it, and whether each is steady. */
  readonly tapsForMana: boolean;
  readonly hasSteadyMana: boolean;
  /** If all of its mana abilities are plain, the types that they add; else 0. */
  readonly plainMana: number;
  /** Loyalty, defense or lore. */
  readonly entersWithCounters: boolean;

  actions: readonly Action[] = [];
  /** Those that move generation looks at while it is face up. */
  listedActions: readonly Action[] = [];
  /** A bit for each zone in which it has a listed action, and the same for those not bound to sorcery timing. */
  actionZones = 0;
  instantZones = 0;
  /** Whether some way to cast it, listed or not, is not bound to sorcery timing. */
  castsAsInstant = false;
  /** The whole card, and its castable faces. Null and empty for a token. */
  card: CardDefinition | null = null;
  faces: readonly Profile[] = [];
  /** The profiles that modifications have turned this one into. */
  readonly derived = new WeakMap<object, Profile>();

  constructor(index: number, definition: Face, abilities: readonly Ability[], subtypes: readonly string[]) {
    this.index = index;
    this.definition = definition;
    this.abilities = abilities;
    this.subtypes = subtypes;
    this.subtypeHints = subtypeHints(subtypes);
    this.spelledOut = abilities.flatMap(spellOut);

    const keywords = this.all("keyword");
    const filtersOf = (name: string) =>
      keywords.flatMap((ability) => (ability.keyword === name && "filter" in ability ? (ability.filter ?? []) : []));
    const statics = this.all("static").filter((ability) => !isFixedDefinition(ability));
    const ownRules = statics.filter(isOwnRule).flatMap(({ modifications }) => modifications);

    const { colors = definition.colors, everyCreatureType } = fixedDefinitions(definition);
    this.name = definition.name;
    this.types = typeBits(definition.types) | typeBits(definition.supertypes);
    this.manaCost = parseMana(definition.manaCost);
    this.traits = traitBits(keywords.map(({ keyword }) => keyword));
    this.colors = this.traits & Trait.Devoid ? 0 : colors ? colorBits(colors) : this.manaCost.colors;
    this.toxic = keywords.reduce((total, ability) => total + (ability.keyword === "toxic" ? ability.amount : 0), 0);
    this.keywords = keywordBits(keywords.map(({ keyword }) => keyword)) | (everyCreatureType ? Keyword.Changeling : 0);
    this.rules = ownRules.reduce((bits, change) => (change.kind === "rule" ? bits | ruleBit(change.rule) : bits), 0);
    this.power = definition.power ?? 0;
    this.toughness = definition.toughness ?? 0;

    this.enchant = keywords.find((ability) => ability.keyword === "enchant") ?? null;
    this.spell = scriptOf(this.enchant ? auraSpell(this.enchant) : withRepeatedModes(spellEffects(this.all("spell"))));
    this.protections = filtersOf("protection");
    this.hexproofFrom = filtersOf("hexproof from");
    this.landwalks = filtersOf("landwalk");
    this.costChoices = this.all("additionalCost").filter(({ optional, or }) => optional ?? or);
    this.ownCostChanges = statics.filter(isOwnCostChange);
    this.statics = statics.filter((ability) => !isOwnRule(ability) && !isOwnCostChange(ability)).map(asStatic);
    this.triggers = this.all("triggered").flatMap((ability) =>
      ability.events.map((event) => listenFor<"triggered">(ability, event, ability.zone)),
    );
    this.finalChapter = Math.max(
      0,
      ...this.triggers.map(({ own, pattern }) => (own && pattern.on === "chapter" && pattern.level) || 0),
    );
    this.replacements = this.all("replacement").map((ability) =>
      listenFor<"replacement">(ability, ability.event, ability.zone),
    );
    this.watchZones = [...this.triggers, ...this.replacements].reduce(
      (zones, { own, zone }) => (own ? zones : zones | (1 << zone)),
      this.statics.reduce((zones, ability) => zones | ability.zones, 0),
    );
    // An emblem's abilities are written as a permanent's are (CR 114.4).
    if (this.watchZones & (1 << Zone.Battlefield)) this.watchZones |= 1 << Zone.Command;

    this.manaAbilities = this.all("activated")
      .flatMap((ability) => asManaAbility(ability) ?? [])
      .sort((a, b) => a.reluctance - b.reluctance);
    this.tapsForMana = this.manaAbilities.every(({ price }) => price.tap);
    this.hasSteadyMana = this.manaAbilities.every(({ isSteady, automatic }) => isSteady || !automatic);
    this.plainMana = this.manaAbilities.every(({ plain }) => plain !== 0)
      ? this.manaAbilities.reduce((types, { plain }) => types | plain, 0)
      : 0;
    this.entersWithCounters = (definition.loyalty ?? definition.defense) !== undefined || this.finalChapter > 0;
    this.setFaces([]);
  }

  /** Its abilities of one kind, with keywords spelled out. */
  all<Kind extends Ability["kind"]>(kind: Kind): Of<Ability, Kind>[] {
    return this.spelledOut.filter((ability): ability is Of<Ability, Kind> => ability.kind === kind);
  }

  /** Says which faces can be played from this one, and lists its actions. */
  setFaces(faces: readonly Profile[]): void {
    this.faces = faces;
    this.actions = [...abilityActions(this), ...waysToPlay(this, faces)].map(numberAction);
    const zonesOf = (actions: Action[]) => actions.reduce((zones, { zone }) => zones | (1 << zone), 0);
    const listed = this.actions.filter((action) => action.listed);
    this.listedActions = listed.filter((action) => !action.isForFaceDown);
    this.castsAsInstant = this.actions.some(({ kind, sorcerySpeed }) => kind === ActionKind.Cast && !sorcerySpeed);
    this.actionZones = zonesOf(listed);
    this.instantZones = zonesOf(listed.filter((action) => !action.sorcerySpeed));
  }
}

/** A keyword may add instructions of its own, as gift does. */
const spellEffects = (parts: readonly Of<Ability, "spell">[]): readonly Effect[] =>
  parts.length > 1 ? parts.flatMap(({ effects }) => effects) : (parts[0]?.effects ?? NO_EFFECTS);
