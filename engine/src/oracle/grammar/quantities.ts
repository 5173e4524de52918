import type { Filter, Quantity } from "../../card/index.ts";
import { DIFFERENCE, THAT_MUCH, THEM } from "../link/surface.ts";
import { pick, same } from "../syntax/tree.ts";
import { phrase, type Rules, synonym, table } from "./rules.ts";

export const PARTY = {
  kind: "count",
  filter: { types: ["creature"], controller: "you" },
  distinct: "party",
} satisfies Quantity;

/** "Each creature's power" is not their total. */
const OF_ONE = { only: (stat: unknown) => !["all", "those"].includes(pick(stat, ["of", "kind"]) as string) };

const PLAYER_COUNTERS = ["poison", "experience", "energy", "rad"];

const inExileAndGraveyard = (filter: Filter) => ({
  kind: "sum",
  of: [
    { kind: "count", filter: { ...filter, zone: "exile", owner: "you" } },
    { kind: "count", filter: { ...filter, zone: "graveyard", controller: "you" } },
  ],
});

export const quantities: Rules = {
  quantity: [
    phrase("{simpleQuantity}"),
    phrase("{of.0:simpleQuantity} plus {of.1:simpleQuantity}", { kind: "sum" }),
    phrase("{of:simpleQuantity} minus {minus:simpleQuantity}", { kind: "difference" }),
    phrase("twice {of.1:simpleQuantity}", { kind: "product", of: [2] }),
    phrase("{of.0:cardinal} times {of.1:simpleQuantity}", { kind: "product" }),
    phrase("half [of] {of:simpleQuantity}, rounded (up<round=up>|down<round=down>)", { kind: "half" }),
  ],
  simpleQuantity: [
    phrase("{numeral}"),
    synonym("{cardinal}"),
    phrase("the event's amount", "eventAmount"),
    phrase("the [total] number of {tally}"),
    phrase("{of:its} {stat:stat}", { kind: "stat" }, OF_ONE),
    phrase("the {stat:stat} of {of:object}", { kind: "stat" }, OF_ONE),
    phrase("{of:whose} life total", { kind: "stat", stat: "life" }),
    phrase("the total {stat:stat} of {of:pluralSubject}", { kind: "stat" }),
    phrase("the ((greatest|highest)<take=greatest>|(least|lowest)<take=least>) {stat:stat} among {of:pluralSubject}", {
      kind: "stat",
    }),
    synonym("{on:its} loyalty", { kind: "counters", counter: "loyalty" }),
    phrase("your devotion to {colors:allColors}", { kind: "devotion" }),
    phrase(
      "the [total] [amount of] life {event.player:anyPlayer} [have|has|'ve] (gained<event.on=gainLife>|lost<event.on=loseLife>) this turn",
      { kind: "events", sum: true },
    ),
    phrase(
      "the [amount of] (damage dealt<of=damage>|life lost<of=loseLife>|life gained<of=gainLife>|life paid<of=payLife>|counters removed<of=removeCounters>) this way",
      { kind: "resultAmount" },
    ),
    phrase("(your|their) starting life total", { kind: "startingLife" }),
    phrase("half (your|their) starting life total", { kind: "half", of: { kind: "startingLife" }, round: "down" }),
    phrase("the number of times this ability has resolved this turn", { kind: "resolutions" }),
    phrase("the number of colors (of {of:object}|{of:object} is)", { kind: "stat", stat: "colors" }),
    synonym("their total {stat:stat}", { kind: "stat", of: THEM }),
    phrase(
      "the (highest<take=greatest>|lowest<take=least>) life total among [all] (players<of=players>|your opponents<of=opponents>)",
      { kind: "stat", stat: "life" },
    ),

    synonym("the amount of {E} you have", { kind: "counters", counter: "energy", on: "you" }),
    synonym("the amount of {E} paid this way", { kind: "resultAmount", of: "removeCounters" }),
    synonym("(that damage|the damage dealt|the amount of life you gained|that amount|that number)", THAT_MUCH),
    phrase("the [total] [amount of] {event:damageTo} [so far] this turn", {
      kind: "events",
      event: { on: "damage" },
      sum: true,
    }),
    synonym("the difference", DIFFERENCE),
    phrase("{of:its} value of X", { kind: "stat", stat: "x" }),
    synonym("the [greatest] mana value of a commander you own on the battlefield or in the command zone", {
      kind: "stat",
      stat: "manaValue",
      of: { kind: "all", filter: { commander: true, owner: "you" } },
      take: "greatest",
    }),
  ],
  stat: table({ power: "power", toughness: "toughness", "(mana value|converted mana cost)": "manaValue" }),
  counted: [phrase("@each {tally}")],
  /** What can be counted. It agrees in number: "the number of Elves", "for each Elf". */
  tally: [
    phrase("{filter:placed+}", { kind: "count" }),
    phrase(
      "{counter:counterKind} counters/counter {on:player!} have/has",
      { kind: "counters" },
      { only: ({ counter }: { counter: string }) => PLAYER_COUNTERS.includes(counter) },
    ),
    phrase("[{counter:counterKind}] counters/counter on {on:object}", { kind: "counters" }),
    phrase("card types/type among {filter:nouns}", { kind: "count", distinct: "types" }),
    phrase("colors/color among {filter:nouns}", { kind: "count", distinct: "colors" }),
    phrase("basic land types/type among {filter:nouns}", { kind: "count", distinct: "basicLandTypes" }),
    phrase("different names/name among {filter:nouns}", { kind: "count", distinct: "names" }),
    phrase("cards/card {of.of:participle} this way", { kind: "size", of: { kind: "result" } }),

    phrase("times/time (~|it) was kicked", { kind: "paid", cost: "kicker" }),

    phrase("times/time ~'s additional cost was paid", { kind: "paid", cost: "additional" }),
    phrase("(counters/counter removed|{E} paid) this way", { kind: "resultAmount", of: "removeCounters" }),
    phrase("creatures/creature in your party", PARTY),
    phrase("(different mana values/value|mana values/value) among {filter:nouns}", {
      kind: "count",
      distinct: "manaValues",
    }),
    phrase("different powers/power among {filter:nouns}", { kind: "count", distinct: "powers" }),
    phrase("creature types/type among {filter:nouns}", { kind: "count", distinct: "creatureTypes" }),
    synonym("differently named {filter:placed+}", { kind: "count", distinct: "names" }),
    phrase("[{counter:counterKind}] counters/counter (on|among) {on.filter:nouns}", {
      kind: "counters",
      on: { kind: "all" },
    }),

    synonym("[{counter:counterKind}] counters/counter {on:object} had on it", { kind: "counters" }),
    phrase("opponents/opponent you have", { kind: "size", of: "opponents" }),
    synonym("of {of:its} colors", { kind: "stat", stat: "colors" }),
    phrase("{colors.0:color} mana symbols/symbol in (the mana (costs|cost) of {of:anyObjects}|{of:its} mana cost)", {
      kind: "symbols",
    }),
    synonym(
      "1 life {event.player:anyPlayer} [have|has|'ve] (gained<event.on=gainLife>|lost<event.on=loseLife>) this turn",
      { kind: "events", sum: true },
    ),
    synonym("1 (life (you|that player|they) (lost|gained)|damage dealt)", THAT_MUCH),
    synonym("1 (damage dealt<of=damage>|life lost<of=loseLife>) this way", { kind: "resultAmount" }),
    phrase("{card} you own in exile and in your graveyard", undefined, {
      read: inExileAndGraveyard,
      write(sum) {
        const { zone: _zone, owner: _owner, ...filter } = (pick(sum, ["of", "0", "filter"]) ?? {}) as Filter;
        return same(inExileAndGraveyard(filter), sum) ? [filter] : [];
      },
    }),
    phrase(
      "times/time (you've cast (your|a) commander|they've cast a commander|it's been cast) from the command zone this game",
      {
        kind: "commanderCasts",
      },
    ),
  ],
  anyObjects: [phrase("{pluralSubject}"), phrase("{object}")],
  damageTo: [phrase("{damageSort} dealt to {other:recipient}")],
};
