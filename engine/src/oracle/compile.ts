import type { Ability, CardDefinition, Face } from "../card/index.ts";
import { validateCard } from "../card/validate.ts";
import { InputError } from "../errors.ts";
import { definesStat, type OracleCard, type OracleFace, readColors, readTypeLine, STATS } from "./characteristics.ts";
import { costHasX, costNamesOf, targetsPlayerOnEntering } from "./link/abilities.ts";
import { missingLink } from "./link/card.ts";
import { withChosenType } from "./link/choices.ts";
import { hasIdleOther } from "./link/others.ts";
import type { Surroundings } from "./link/scope.ts";
import { type Reading, readAbilities } from "./read.ts";
import type { Section } from "./sections.ts";
import { isOneLine, readHeading, stationBand } from "./sections.ts";
import { abilityLines } from "./text.ts";

export type Compiled = { supported: true; card: CardDefinition } | { supported: false; clause: string };

/** In characters, for each of a face's name, type line and text. The longest real text is under half of it. */
export const MAX_TEXT_LENGTH = 2000;

export const LAYOUTS = {
  split: "split",
  adventure: "adventure",
  modal_dfc: "modal",
  transform: "transform",
  prepare: "prepare",
  flip: "flip",
} as const;

/** Their frames differ, but their text says all that the rules need. */
const ONE_FACE = ["prototype", "normal", "saga", "class", "case", "leveler", "meld"];

export function surroundings(manaCost: string | undefined, abilities: Ability[]): Surroundings {
  const costs = abilities.flatMap((ability) => (ability.kind === "additionalCost" ? [ability.cost] : []));
  return {
    castWithX: costHasX([
      manaCost,
      costs,
      abilities.filter((ability) => ability.kind === "keyword" && ability.keyword === "kicker"),
    ]),
    turnedUpWithX: abilities.some(
      (ability) => ability.kind === "keyword" && /morph|disguise|cycling/.test(ability.keyword) && costHasX(ability),
    ),
    costNames: costNamesOf(abilities),
    targetsPlayer: abilities.some(targetsPlayerOnEntering),
    costActions: costs
      .flatMap((cost) => cost.actions ?? [])
      .flatMap((action) => (action.kind === "oneOf" ? action.options.flat() : action))
      .map((action) => action.kind),
  };
}

/** Whether a line of an instant or sorcery is an ability of its own, and not an instruction that reads like one. */
function standsApart(ability: Ability): boolean {
  if (ability.kind === "triggered")
    return (
      Boolean(ability.zone) || ability.events.every((event) => event.subject === "self" || event.subject === "haunted")
    );
  if (ability.kind === "replacement") return ability.event.subject === "self" && ability.event.on === "move";
  return ability.kind === "static" || ability.kind === "activated"
    ? Boolean(ability.zone) || "defining" in ability
    : true;
}

function readText(lines: string[], isSpell: boolean, manaCost: string | undefined): Reading {
  const abilities: Ability[] = [];
  const instructions: string[] = [];
  let spellAt = 0;
  // A keyword's cost may be asked about before its own line.
  const keywords = lines.map((line) => /^[\w-]*/.exec(line.toLowerCase())?.[0] ?? "");
  let section: Section | undefined;
  for (const whole of lines) {
    const [opened, line] = (!isSpell && readHeading(whole)) || [undefined, whole];
    // Two "Solved" lines are one section.
    if (!(section && isOneLine(section) && opened?.keyword === section.keyword)) {
      if (opened) abilities.push(opened);
      if (opened || (section && isOneLine(section))) section = opened;
    }
    // Some sources repeat the power and toughness in the band that has them.
    if (line === "" || (section?.keyword === "charge" && /^\d+\/\d+$/.test(line))) continue;
    const around = surroundings(manaCost, abilities);
    const reading = readAbilities(line, "line", { ...around, costNames: around.costNames?.concat(keywords) });
    if ("abilities" in reading && (!isSpell || reading.abilities.every(standsApart)))
      (section?.abilities ?? abilities).push(...reading.abilities);
    else if (!isSpell) return reading;
    // What follows the modes is no part of the last one.
    else if (instructions.at(-1)?.includes("•")) return { clause: line };
    else if (instructions.push(line.replace(/\.?$/, ".")) === 1) spellAt = abilities.length;
  }
  if (instructions.length === 0) return { abilities };
  const spell = readAbilities(instructions.join(" "), "spellText", surroundings(manaCost, abilities));
  return "clause" in spell ? spell : { abilities: abilities.toSpliced(spellAt, 0, ...spell.abilities) };
}

/** The face, or the clause that stopped it. */
function compileFace(oracle: OracleFace): Face | string {
  const { name, mana_cost: manaCost, type_line, oracle_text: text = "" } = oracle;
  if ([name, type_line, text].some((field) => field.length > MAX_TEXT_LENGTH))
    return `(over ${MAX_TEXT_LENGTH} characters)`;
  const types = readTypeLine(type_line);
  if (!types || (types.types.includes("battle") && !types.subtypes?.includes("Siege")))
    return `(type line) ${type_line}`;

  const isSpell = types.types.includes("instant") || types.types.includes("sorcery");
  const isLegendary = types.supertypes?.includes("legendary");

  const reading = readText(abilityLines(text, name, isLegendary), isSpell, manaCost);
  if ("clause" in reading) return reading.clause;

  const abilities = withChosenType(reading.abilities);
  const colors = readColors(oracle);
  const face: Face = { name, ...(manaCost && { manaCost }), ...(colors && { colors }), ...types };
  for (const [stat, type] of STATS) {
    const printed = oracle[stat] ?? "";
    const isNeeded = face.types.includes(type);
    if (definesStat(abilities, stat)) face[stat] = 0;
    else if (/^-?\d{1,6}$/.test(printed)) Object.assign(stationBand(abilities) ?? face, { [stat]: Number(printed) });
    else if (printed || isNeeded) return `(${stat}) ${printed || "missing"}`;
  }
  return abilities.length > 0 ? { ...face, abilities } : face;
}

function compileFaces(oracle: OracleCard): CardDefinition | string {
  const { layout = "normal", card_faces: faces = [] } = oracle;
  if (ONE_FACE.includes(layout) && faces.length === 0) return compileFace(oracle);
  if (!Object.hasOwn(LAYOUTS, layout) || faces.length !== 2) return `(layout) ${layout}`;
  const [front = "", back = ""] = faces.map(compileFace);
  if (typeof front === "string") return front;
  if (typeof back === "string") return back;
  // CR 710.1c: flipping changes neither mana cost nor colour.
  if (layout === "flip") {
    const [{ colors, manaCost }, { colors: _, ...flipped }] = [front, back];
    return { ...front, layout, back: { ...flipped, ...(colors && { colors }), ...(manaCost && { manaCost }) } };
  }

  return { ...front, layout: LAYOUTS[layout as keyof typeof LAYOUTS], back };
}

/** A card is supported only if every word of it was read, and what was read has one sound meaning. */
export function compileCard(oracle: OracleCard): Compiled {
  const card = compileFaces(oracle);
  if (typeof card === "string") return { supported: false, clause: card };
  if ([card, card.back].some((face) => face && hasIdleOther(face)))
    return { supported: false, clause: '(reference) what "other" leaves out is unclear' };
  const missing = missingLink(card);
  if (missing) return { supported: false, clause: `(linked ability) none gives the ${missing} that another refers to` };
  try {
    return { supported: true, card: validateCard(card) };
  } catch (error) {
    if (error instanceof InputError) return { supported: false, clause: `(definition) ${error.message}` };
    throw error;
  }
}
