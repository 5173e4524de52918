import type { Effect, Of } from "../../../card/index.ts";
import { THAT_MUCH } from "../../link/surface.ts";
import { pick } from "../../syntax/tree.ts";
import type { Rules } from "../rules.ts";
import { list, phrase, synonym, table, wording } from "../rules.ts";

const COLORED = ["{W}", "{U}", "{B}", "{R}", "{G}"];

const isPlain = (options: unknown) => /^[{}WUBRGC,]+$/.test(String(options));

/** "Add {B} or {G} for each …" is a choice for each. */
const isChosenForEach = ({ options, times }: Of<Effect, "addMana">) =>
  times !== undefined && Array.isArray(options) && options.length > 1;

/** Adding mana, and what it may be spent on. */
export const mana: Rules = {
  action: [
    phrase("add(s) [a additional] {manaAdded} [. {only:spending}] [. {whenSpent:whenSpent}] [. {until:manaKept}]", {
      kind: "addMana",
    }),
  ],
  manaAdded: [
    phrase("{options:manaOptions} [for each {times:counted}]", undefined, {
      only: (added: Of<Effect, "addMana">) => !isChosenForEach(added),
    }),
    phrase("{options:manaOptions} for each {times:counted}", { mixed: true }, { only: isChosenForEach }),
    phrase("one mana {options:manaKind} [for each {times:counted}]", undefined, {
      only: ({ options, times }: Of<Effect, "addMana">) => times === undefined || options === "chosenColor",
    }),
    phrase("{times:number} mana in any combination of colors", { options: COLORED, mixed: true }),
    phrase("{times:number} mana in any combination of {options:manaMix}", { mixed: true }),
    phrase("two mana of different colors", {
      options: COLORED.flatMap((first, index) => COLORED.slice(index + 1).map((second) => first + second)),
    }),
    phrase(
      "{options.mana:mana} or one mana of the chosen color",
      { options: { kind: "orChosenColor" } },
      { only: (effect) => /^\{[WUBRG]\}$/.test(String(pick(effect, ["options", "mana"]))) },
    ),
    phrase("{times:number} mana of any one color", { options: COLORED }),
    phrase("{times:number} mana of (the chosen|that) color", { options: "chosenColor" }),
    phrase("a amount of {options.0:mana} equal to {times:quantity}"),
    synonym("a amount of mana of (the chosen|that) color equal to {times:quantity}", { options: "chosenColor" }),
    synonym("(that much|that many) mana of any one color", { options: COLORED, times: THAT_MUCH }),
    synonym("({times:numeral}|{times:cardinal}) {options:manaOptions}"),
    synonym("one mana of any color for each {times:counted}", { options: COLORED, mixed: true }),
  ],
  peers: [phrase("your commander", { kind: "all", filter: { commander: true, controller: "you" } })],
  whenSpent: [
    phrase(
      "when that mana is spent to cast a @one {filter:spell+}, copy that spell and you may choose new targets for the copy",
      {
        effects: [{ kind: "copySpell", what: "eventSubject", newTargets: true }],
      },
    ),
    phrase("when you spend this mana to cast your commander, {effects:body}", { filter: { commander: true } }),
    phrase("(when you spend this mana to cast|when that mana is spent to cast) a @one {filter:spell+}, {effects:body}"),
    phrase(
      "if (that|any of that) mana is spent on a @one {filter:spell+}, (it|that creature) gains haste until end of turn",
      { haste: true },
    ),
  ],
  playerModifier: [
    phrase("don't/doesn't lose unspent [{color:color}] mana as steps and phases end", { kind: "keepsMana" }),
  ],
  manaKind: [
    phrase("of any color", COLORED),
    phrase("of (the chosen|that) color", "chosenColor"),
    phrase("of any color in your commander's color identity", "commanderColors"),
    phrase("of any type that (land|permanent|artifact) produced", "typeProduced"),
    phrase("of any (color|type<colorless>) that {filter:aPermanent} could produce", { kind: "couldProduce" }),
    phrase("of any color among {of.filter:nouns}", { kind: "colorsOf", of: { kind: "all" } }),
    phrase("of any of {of:object}'s colors", { kind: "colorsOf" }),
  ],
  plainInstruction: [
    phrase("for each color among {options.of.filter:nouns}, add one mana of that color", {
      kind: "addMana",
      options: { kind: "colorsOf", of: { kind: "all" }, each: true },
    }),
  ],
  manaOptions: [
    phrase("{manaList}", undefined, { printIf: (options: unknown[]) => options.length < 5, only: isPlain }),
  ],
  manaList: [list("mana", "or")],
  manaMix: [phrase("{manaMixList}", undefined, { only: isPlain })],
  manaMixList: [list("mana", "and-or", { min: 2 })],
  manaKept: table({
    "until end of turn, you don't lose this mana as steps and phases end": "endOfTurn",
    "until end of combat, you don't lose this mana as steps end": "endOfCombat",
  }),
  spending: [
    phrase("this mana can't be spent to cast (a nonartifact spell|nonartifact spells)", {
      spells: { types: ["artifact"] },
      sources: {},
      other: true,
    }),
    phrase("spend this mana only on costs that contain {X}", { xCosts: true }),
    phrase("this mana can't be spent to cast spells", { sources: {}, other: true }),
    phrase(
      "spend this mana only to {spendingOnSpells} [(or|and) [to] {spendingOnAbilities}] [, and that spell can't be countered<uncounterable>]",
    ),
    phrase("spend this mana only to {spendingOnAbilities} [(or|and) [to] {spendingOnSpells}]"),
  ],
  spendingOnSpells: [
    phrase("cast {spells:spellKinds}"),
    synonym("cast a @one {spells:spell+}"),
    synonym("cast a @one {spells.anyOf.0:spell+} or a @one {spells.anyOf.1:spell+}"),
  ],
  spendingOnAbilities: [
    phrase("activate (abilities|a ability)", { sources: {} }),
    phrase("activate abilities of {sources:source}"),
    synonym("activate a ability of a @one {sources:source+}"),
    synonym("activate (abilities of {sources:onBattlefield}|a ability of a @one {sources:onBattlefield+})"),
    synonym("activate a ability of a creature or creature card of the chosen type", {
      sources: { types: ["creature"], chosen: "creatureType" },
    }),
    wording("activate abilities of {sources:onBattlefield}"),
  ],
  onBattlefield: [phrase("{permanent}", { zone: "battlefield" })],
  happening: [phrase("are/is tapped for mana", { on: "tapForMana" })],
  playerHappening: [phrase("tap(s) {subject:eventObject} for mana", { on: "tapForMana" })],
};
