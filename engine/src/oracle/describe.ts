import type { Ability, CardDefinition, Cost, Effect, Face, Filter } from "../card/index.ts";
import { colorLetters, definesStat, type OracleCard, type OracleFace, STATS, typeLine } from "./characteristics.ts";
import { LAYOUTS, surroundings } from "./compile.ts";
import { grammar } from "./grammar/index.ts";
import type { Surroundings } from "./link/scope.ts";
import { nameGranters, unlink, unlinkAbility, withPronouns } from "./link/unlink.ts";
import { readAbilities } from "./read.ts";
import { isSection, sectionText, stationBand } from "./sections.ts";
import { capitalize, spaced, typeset } from "./syntax/tokens.ts";
import { isTree, kindOf, ownParts, rewrite, same, type Tree } from "./syntax/tree.ts";
import { abilityLines } from "./text.ts";

/** For what no phrase covers: its fields, as they stand. */
function plainly(part: unknown): string {
  if (!isTree(part)) return spaced(String(part));
  if (Array.isArray(part)) return part.map(plainly).join(", ");
  const { kind, ...fields } = nameGranters(part);
  const details = Object.entries(fields).map(([key, value]) =>
    value === true ? spaced(key) : `${spaced(key)}: ${plainly(value)}`,
  );
  return [kind && plainly(kind), details.length > 0 && `(${details.join("; ")})`].filter(Boolean).join(" ");
}

/** `self` is what the text calls its own source. */
function inWords(tokens: string, self: string, name = "the granter"): string {
  const named = tokens
    .replaceAll("~source", name)
    .replace(/(?<=“[^”]*)“ *([^“”]*?) *”/g, (_, inner) => `'${capitalize(inner.replaceAll("~", "this permanent"))}.'`)
    .replace(/“[^”]*”/g, (quoted) => quoted.replaceAll("~", "this permanent"))
    .replace(/~(?= from (?!combat))/g, "this card")
    .replaceAll("~", self);
  const sentences = named.replace(
    /([.:•“]|—(?! +•)) +([a-z])/g,
    (_, mark, letter) => `${mark} ${letter.toUpperCase()}`,
  );
  return typeset(sentences.replace(/“[^”:]*:/g, capitalizeCosts))
    .replace(/^[^:."]*:/, capitalizeCosts)
    .replaceAll(".'.", ".'");
}

const capitalizeCosts = (cost: string) => cost.replace(/(?<=, +)[a-z]/g, capitalize);

function selfOf(ability: Ability | undefined, face?: Face): string {
  if (ability && "zone" in ability && ability.zone) return ability.zone === "stack" ? "this spell" : "this card";
  if (ability && ["spell", "additionalCost", "alternativeCost", "castOnlyIf"].includes(ability.kind))
    return "this spell";
  const type =
    face?.subtypes?.find((subtype) => subtype === "Aura" || subtype === "Equipment") ??
    face?.types.at(-1) ??
    "permanent";
  return type === "instant" || type === "sorcery" ? "this card" : `this ${type}`;
}

function abilityText(ability: Ability, around: Surroundings, face?: Face): string {
  if (isSection(ability))
    return sectionText(
      ability,
      ability.abilities.map((inner) => abilityText(inner, around, face)),
    );
  const isSpell = ability.kind === "spell";
  const print = (surface: unknown) => {
    const tokens = grammar.print(isSpell ? "spellText" : "ability", surface);
    const stop = ability.kind !== "keyword" || tokens?.includes("—") ? " ." : "";
    return tokens && capitalize(inWords(tokens + stop, selfOf(ability, face), face?.name));
  };
  const isFaithful = (surface: unknown) => {
    const line = abilityLines(print(surface) ?? "").join(" ");
    return same(readAbilities(line, isSpell ? "spellText" : "line", around), { abilities: [ability] });
  };
  return print(withPronouns(unlinkAbility(ability), isFaithful)) ?? capitalize(plainly(ability));
}

export const describeAbility = (ability: Ability): string =>
  abilityText(ability, { castWithX: true, turnedUpWithX: true });

/** What an Aura or an Equipment calls the permanent that it is attached to. */
function attachedName({ subtypes, abilities }: Face): string {
  const enchant = abilities?.find((ability) => ability.kind === "keyword" && ability.keyword === "enchant");
  const [type, ...others] = enchant?.filter?.types ?? [];
  return subtypes?.includes("Equipment")
    ? "equipped creature"
    : `enchanted ${type && others.length === 0 ? type : "permanent"}`;
}

/** One ability to a line. Compiling it gives the same abilities again. */
export function rulesText(face: Face): string {
  const { manaCost, abilities = [] } = face;
  const around = surroundings(manaCost, abilities);
  const text = abilities.map((ability) => abilityText(ability, around, face)).join("\n");
  return text
    .replaceAll("enchanted permanent", attachedName(face))
    .replaceAll("Enchanted permanent", capitalize(attachedName(face)));
}

/** Some instructions, such as casting a card, are only ever printed as options. */
const effectTokens = (effect: Effect) =>
  grammar.print("effects", [unlink(effect)]) ??
  grammar.print("effects", [unlink({ kind: "may", effects: [effect] })])?.replace(/^ *you may +/, "");

/** One instruction, with no full stop. The enclosing ability lets it name targets that were declared elsewhere. */
export function describeEffect(effect: Effect, ability?: Ability): string {
  // Told alone, it has no next instruction to be joined to.
  if (effect.kind === "damage" && effect.withNext) {
    const { withNext: _, ...alone } = effect;
    return describeEffect(alone, ability);
  }
  const targets = ownParts(ability, (part) => kindOf(part) === "target") as Tree[];
  const named = rewrite(effect, (part, key) =>
    key === "abilities"
      ? part
      : kindOf(part) === "targeted"
        ? targets.find(({ id }) => id === (part as Tree).id)
        : undefined,
  );
  const tokens = effectTokens(named) ?? effectTokens(effect);
  return capitalize(tokens ? inWords(tokens, selfOf(ability)) : plainly(effect));
}

export function describeCost(cost: Cost): string {
  const surface = unlink(cost);
  const tokens = grammar.print("cost", surface) ?? grammar.print("payment", surface);
  return tokens ? capitalize(capitalizeCosts(inWords(tokens, "this permanent"))) : plainly(cost) || "{0}";
}

/** A plural noun phrase: "other Dragons you control". */
export function describeFilter(filter: Filter): string {
  const tokens = grammar.print("nouns", filter);
  return tokens ? inWords(tokens, "this permanent") : `objects ${plainly(filter)}`;
}

export function toOracleFace(face: Face): OracleFace {
  const oracle: OracleFace = {
    name: face.name,
    mana_cost: face.manaCost ?? "",
    type_line: typeLine(face),
    oracle_text: rulesText(face),
    colors: colorLetters(face),
  };
  for (const [stat] of STATS) {
    const value =
      face[stat] ?? (stat === "power" || stat === "toughness" ? stationBand(face.abilities)?.[stat] : undefined);
    if (value !== undefined) oracle[stat] = definesStat(face.abilities, stat) ? "*" : String(value);
  }
  return oracle;
}

export function toOracle(card: CardDefinition): OracleCard {
  if (!card.back) return { ...toOracleFace(card), layout: "normal" };
  const faces = [card, card.back].map(toOracleFace);
  const both = (field: "name" | "type_line") => faces.map((face) => face[field]).join(" // ");
  const layout = Object.entries(LAYOUTS).find(([, ours]) => ours === card.layout)?.[0] ?? card.layout;
  return { name: both("name"), layout, type_line: both("type_line"), card_faces: faces };
}
