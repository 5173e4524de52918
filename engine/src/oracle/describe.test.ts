import { expect, test } from "vitest";
import {
  compileCard,
  describeAbility,
  describeCost,
  describeEffect,
  describeFilter,
  rulesText,
  typeLine,
} from "./index.ts";

const card = (oracle_text, type_line = "Artifact") => compileCard({ name: "Trinket", type_line, oracle_text }).card;

test.each([
  "Other attacking blue Dragons you control with power 4 or greater can't block.",
  "{7}, {T}, Discard two cards: This artifact deals 6 damage to each creature and planeswalker your opponents control.",
  "Whenever an opponent casts a green spell, that player mills seven cards.",
  "When this artifact enters, choose one —\n• Create two Food tokens.\n• Tap target Ox. It gets -4/+4 until end of turn.",
  'Goats have "{T}: You gain 6 life."',
])("%s is printed as it was written", (text) => {
  expect(rulesText(card(text))).toBe(text);
});

test("an instruction names a target that was declared before it", () => {
  const [ability] = card("{T}: Tap target Ox. Regenerate it.").abilities;
  expect(describeEffect(ability.effects[1], ability)).toBe("Regenerate target Ox");
});

test("costs, filters and type lines", () => {
  expect(describeCost({ mana: "{2}", tap: true, actions: [{ kind: "payLife", amount: 3 }] })).toBe(
    "{2}, {T}, Pay 3 life",
  );
  expect(describeFilter({ subtypes: ["Elf"], tapped: false })).toBe("untapped Elves");
  expect(typeLine(card("", "Snow Artifact — Food"))).toBe("Snow Artifact — Food");
});

test("what no phrase covers is given plainly", () => {
  const effects = [{ kind: "cast", what: "self", using: "madness" }];
  expect(describeEffect(effects[0])).toBe("Cast (what: self; using: madness)");
  expect(describeAbility({ kind: "specialAction", name: "plot", cost: {}, effects })).toContain("Special action");
});

test("an instruction that is only printed as an option can be told alone", () => {
  const [ability] = card("{T}: You may cast a creature card from your hand without paying its mana cost.").abilities;
  expect(describeEffect(ability.effects[0].effects[0], ability)).toBe(
    "Cast a creature card from your hand without paying its mana cost",
  );
});
