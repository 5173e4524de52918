import { phrase, type Rules, synonym, table } from "./rules.ts";

export const quantities: Rules = {
  quantity: [
    phrase("{simpleQuantity}"),
    phrase("{of.0:simpleQuantity} plus {of.1:simpleQuantity}", { kind: "sum" }),
    phrase("twice {of.1:simpleQuantity}", { kind: "product", of: [2] }),
    phrase("{of.0:cardinal} times {of.1:simpleQuantity}", { kind: "product" }),
    phrase("half [of] {of:simpleQuantity}, rounded (up<round=up>|down<round=down>)", { kind: "half" }),
  ],
  simpleQuantity: [
    phrase("{numeral}"),
    synonym("{cardinal}"),
    phrase("the event's amount", "eventAmount"),
    phrase("the number of {tally}"),
    phrase("{of:its} {stat:stat}", { kind: "stat" }),
    phrase("the {stat:stat} of {of:object}", { kind: "stat" }),
    phrase("{of:whose} life total", { kind: "stat", stat: "life" }),
    phrase("the total {stat:stat} of {of:pluralSubject}", { kind: "stat" }),
    phrase("the ((greatest|highest)<take=greatest>|(least|lowest)<take=least>) {stat:stat} among {of:pluralSubject}", {
      kind: "stat",
    }),
    synonym("{on:its} loyalty", { kind: "counters", counter: "loyalty" }),
    phrase("your devotion to {colors:allColors}", { kind: "devotion" }),
    phrase(
      "the [amount of] life {event.player:anyPlayer} [have] (gained<event.on=gainLife>|lost<event.on=loseLife>) this turn",
      { kind: "events", sum: true },
    ),
    phrase(
      "the [amount of] (damage dealt<of=damage>|life lost<of=loseLife>|life gained<of=gainLife>|life paid<of=payLife>|counters removed<of=removeCounters>) this way",
      { kind: "resultAmount" },
    ),
  ],
  stat: table({ power: "power", toughness: "toughness", "(mana value|converted mana cost)": "manaValue" }),
  counted: [phrase("@each {tally}")],
  /** What can be counted. It agrees in number: "the number of Elves", "for each Elf". */
  tally: [
    phrase("{filter:placed+}", { kind: "count" }),
    phrase("[{counter:counterKind}] counters/counter on {on:object}", { kind: "counters" }),
    phrase("card types/type among {filter:nouns}", { kind: "count", distinct: "types" }),
    phrase("colors/color among {filter:nouns}", { kind: "count", distinct: "colors" }),
    phrase("basic land types/type among {filter:nouns}", { kind: "count", distinct: "basicLandTypes" }),
    phrase("different names/name among {filter:nouns}", { kind: "count", distinct: "names" }),
    phrase("cards/card {of.of:participle} this way", { kind: "size", of: { kind: "result" } }),
    synonym("permanents/permanent {of.of:participle} this way", { kind: "size", of: { kind: "result" } }),
    synonym("(creatures/creature destroyed<of.of=destroy>|spells/spell countered<of.of=counter>) this way", {
      kind: "size",
      of: { kind: "result" },
    }),
    phrase("times/time (~|it) was kicked", { kind: "paid", cost: "kicker" }),
    phrase("cards/card {event.player:anyPlayer} (have|has|'s|'ve) drawn this turn", {
      kind: "events",
      event: { on: "draw" },
    }),
    phrase("{event.subject.filter:permanent+} that died this turn", {
      kind: "events",
      event: { on: "move", subject: { kind: "all" }, from: "battlefield", to: "graveyard" },
    }),
    synonym("{filter:outcome+}", { kind: "count" }),
    phrase("times/time ~'s additional cost was paid", { kind: "paid", cost: "additional" }),
    phrase("(counters/counter removed|{E} paid) this way", { kind: "resultAmount", of: "removeCounters" }),
  ],
  outcome: [
    synonym(
      "{card} [are/is|were/was] ((milled|put into (your|their) graveyard)<among.of=mill>|discarded<among.of=discard>|exiled<among.of=exile>|revealed<among.of=reveal>) this way {zone:theirZone}",
      { among: { kind: "result" } },
    ),
  ],
};
