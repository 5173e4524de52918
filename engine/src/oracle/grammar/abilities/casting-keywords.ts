import { BASIC_LAND_TYPES, CREATURE_TYPES } from "../../../card/index.ts";
import { castingKeywords } from "../../../card/keywords/casting.ts";
import { keyword } from "../common.ts";
import type { Rules } from "../rules.ts";
import { phrase, synonym, table, vocabulary } from "../rules.ts";

const BARE = castingKeywords.flatMap(({ shape }) => (Object.keys(shape).length === 2 ? shape.keyword.options : []));

const KICKER = { kind: "keyword", keyword: "kicker" } as const;

export const castingKeywordPhrases: Rules = {
  keyword: [
    keyword("{keyword:bareCastingKeyword}"),
    keyword(
      "(suspend<keyword=suspend>|impending<keyword=impending>|awaken<keyword=awaken>) {amount:digits} — {cost:cost}",
    ),
    keyword("reinforce {amount:numeral} — {cost:cost}", "reinforce"),
    keyword(
      "(casualty<keyword=casualty>|teamwork<keyword=teamwork>|dredge<keyword=dredge>|ripple<keyword=ripple>) {amount:digits}",
    ),
    keyword("affinity for {filter:permanent}", "affinity"),
    keyword("prototype {mana:mana} (—|-) {power:digits} / {toughness:digits}", "prototype"),
    keyword("{filter:cycledType} ({cost.mana:mana}|— {cost:cost})", "typecycling"),
    keyword("splice onto @one {filter:sort+} ({cost.mana:mana}|— {cost:cost})", "splice"),
    keyword(
      "equip {cost.mana:mana}. (this ability costs {costChange:abilityCostChange}|activate only once each turn<perTurn=1>)",
      "equip",
    ),
    keyword("cleave {cost.mana:mana} — “ {abilities.0:spellText} ”", "cleave"),
    keyword("gift a {gift:gift}", "gift"),
  ],
  bareCastingKeyword: [vocabulary(BARE)],
  cycledType: [
    phrase("{subtypes.0:subtypecycling}"),
    phrase("(basic<supertypes.0=basic> landcycling|landcycling)", { types: ["land"] }),
    phrase("artifact landcycling", { allTypes: ["artifact", "land"] }),
  ],
  subtypecycling: [vocabulary([...BASIC_LAND_TYPES, ...CREATURE_TYPES], (type) => `${type.toLowerCase()}cycling`)],
  gift: table({
    card: "card",
    Food: "Food",
    Treasure: "Treasure",
    "tapped Fish": "Fish",
    Octopus: "Octopus",
    "extra turn": "extra turn",
  }),
  line: [synonym("kicker {0.cost.mana:mana} and-or [kicker] {1.cost.mana:mana}", [KICKER, KICKER])],
  replacement: [
    synonym("~ escapes {change:enteringChange}", {
      event: { on: "enter", subject: "self" },
      condition: { kind: "paid", cost: "escape" },
    }),
  ],
  playerHappening: [
    phrase("cycle(s) {subject:eventCard}", { on: "cycle" }),
    // A card that is cycled is discarded, and this triggers once (CR 702.29d).
    synonym("cycle(s) or discard(s) {subject:eventCard}", { on: "discard" }),
  ],
  trigger: [
    synonym("when you cycle ~ or it dies", [
      { on: "cycle", player: "you", subject: "self" },
      { on: "move", subject: "self", from: "battlefield", to: "graveyard" },
    ]),
    synonym("when you (cast<0.on=cast> or cycle<1.on=cycle>) ~", [
      { player: "you", subject: "self" },
      { player: "you", subject: "self" },
    ]),
  ],
};
