import type { Modification, RuleFlag } from "../../../card/index.ts";
import { forEach } from "../effects/amounts.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";
import { settled } from "./types.ts";

const rules = (entries: Record<string, RuleFlag>) =>
  Object.entries(entries).map(([template, rule]) => phrase<Modification>(template, { kind: "rule", rule }));

const JOINED = { joined: "longest" } as const;

/** What continuous effects do. A resolution makes `changes`, and a static ability gives `traits`. */
export const modifiers: Rules = {
  changes: [phrase("{changeList}", undefined, { read: settled })],
  changeList: [list("change", "and", JOINED)],
  change: [
    phrase("become(s) {newType}"),
    phrase("gain(s) {0.abilities:grantedAbilities}", [{ kind: "gain" }]),
    phrase("{modifiers}"),
    synonym("(are/is|'s|'re) {newType}"),
    synonym("have/has {0.abilities:grantedAbilities}", [{ kind: "gain" }]),
  ],
  traits: [phrase("{traitList}", undefined, { read: settled })],
  traitList: [list("trait", "and", JOINED)],
  trait: [
    phrase("(are/is|'s) {newType}"),
    phrase("have/has {0.abilities:grantedAbilities}", [{ kind: "gain" }]),
    phrase("{modifiers}"),
    synonym("become(s) {newType}"),
    synonym("(@one it|@many they) {trait}"),
  ],
  modifiers: [
    phrase("can't attack or block", [
      { kind: "rule", rule: "cantAttack" },
      { kind: "rule", rule: "cantBlock" },
    ]),
    phrase("{0:modifier+}"),
  ],
  pump: [phrase("get(s) [a additional] {power:signed} / {toughness:signed}", { kind: "pump" })],
  modifier: [
    phrase("{pump}"),
    phrase("{value:pump+} for each {count:counted}", undefined, forEach("power", "toughness")),
    phrase("have/has base power and toughness {power:numeral} / {toughness:numeral}", { kind: "setStats" }),
    phrase("have/has their/its power and toughness switched", { kind: "switchStats" }),
    phrase("lose(s) {keywords:allKeywords}", { kind: "lose" }),
    phrase("lose(s) all abilities", { kind: "loseAllAbilities" }),
    phrase("can't be blocked except by {filter.not:permanent}", { kind: "cantBeBlockedBy" }),
    phrase("can't be blocked by {filter:permanent}", { kind: "cantBeBlockedBy" }),
    phrase("can block only {filter:permanent}", { kind: "canBlockOnly" }),
    phrase("can block a additional creature (each combat|)", { kind: "extraBlocks", amount: 1 }),
    ...rules({
      "can't attack": "cantAttack",
      "can't block": "cantBlock",
      "can't be blocked": "cantBeBlocked",
      "attack(s) each (combat|turn) if able": "mustAttack",
      "block(s) each (combat|turn) if able": "mustBlock",
      "must be blocked if able": "mustBeBlocked",
      "must be blocked by all creatures able to": "mustBeBlockedByAll",
      "can't be blocked by more than one creature": "oneBlockerAtMost",
      "can block any number of creatures": "blocksAnyNumber",
      "can attack as though they/it didn't have defender": "attacksDespiteDefender",
      "assign(s) combat damage equal to their/its toughness rather than their/its power": "assignsDamageByToughness",
      "don't/doesn't untap during their/its controllers/controller 's untap steps/step": "doesntUntap",
      "can't have their/its abilities activated": "cantActivate",
      "can't be countered": "cantBeCountered",
      "can't be regenerated": "cantBeRegenerated",
    }),
  ],
  playerChanges: [list("playerModifier", "and")],
  playerModifier: [
    ...rules({
      "can't gain life": "cantGainLife",
      "can't gain or lose life": "lifeCantChange",
      "have/has no maximum hand size": "noMaximumHandSize",
      "can't lose the game": "cantLose",
      "can't win the game": "cantWin",
    }),
    phrase("(have/has|gain(s)) {abilities:keywordList}", { kind: "gain" }),
    phrase(
      "may play (a<amount=1> additional land|{amount:cardinal} additional lands) (on each of (your/their|their) turns|)",
      { kind: "extraLands" },
    ),
    phrase("can't cast {filter:spell}", { kind: "cantCast" }),
  ],
};
