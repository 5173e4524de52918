import { expect, test } from "vitest";
import { compileCard, toOracle } from "../index.ts";

const compile = (type_line, oracle_text) =>
  compileCard({
    name: "Sample",
    mana_cost: "{R}",
    type_line,
    oracle_text,
    ...(type_line === "Creature" && { power: "1", toughness: "1" }),
  });

const first = { kind: "targeted", id: 0 };

test.each([
  [
    "Creature",
    "Whenever a land you control enters, other creatures you control gain haste until end of turn.",
    { controller: "you", types: ["creature"], other: true },
  ],
  [
    "Creature",
    "When this creature enters, target Ox blocks it this turn if able.",
    { kind: "mustBlock", attacker: "self" },
  ],
  [
    "Creature",
    "Whenever an Ox you control enters, you may have this creature become a copy of it until end of turn.",
    { kind: "copy", of: "eventSubject" },
  ],
  [
    "Instant",
    "Target Ox you control deals damage equal to its power to any other target. Then sacrifice it.",
    { kind: "sacrifice", what: first },
  ],
  [
    "Artifact",
    "Whenever an Ox creature you control enters, you may return this card from your graveyard to the battlefield, then attach it to that creature.",
    { kind: "attach", what: "self", to: "eventSubject" },
  ],
  [
    "Enchantment",
    "Whenever a Swamp you control enters, if you control at least two other Swamps, draw a card.",
    { controller: "you", subtypes: ["Swamp"], except: "eventSubject" },
  ],
  [
    "Artifact — Equipment",
    "Equipped creature has flying as long as its controller controls no other creatures.",
    { controller: { kind: "controllerOf", of: "attached" }, types: ["creature"], except: "attached" },
  ],
  [
    "Instant",
    "Return target spell or creature an opponent controls to its owner's hand.",
    { zone: "stack", controller: "opponents" },
  ],
  [
    "Instant",
    "Destroy target Ox. You gain life equal to its power if you control an Elf. Otherwise, you lose that much life.",
    { kind: "loseLife", amount: { kind: "stat", stat: "power", of: first } },
  ],
  [
    "Instant",
    "Whenever an Ox attacks this turn, put a +1/+1 counter on it. It gains flying until end of turn.",
    { kind: "modify", what: "eventSubject" },
  ],
])("%s: %s", (type, text, part) => {
  const compiled = compile(type, text);
  const parts = [];
  JSON.stringify(compiled, (_, value) => parts.push(value) && value);
  expect(parts).toContainEqual(expect.objectContaining(part));
  expect(compileCard(toOracle(compiled.card))).toStrictEqual(compiled);
});

test.each([
  ["Each player loses 2 life unless they discard a card.", "Each opponent loses 2 life unless they discard a card."],
  ["Destroy target Ox. If another creature died this turn, draw a card.", "If a creature died this turn, draw a card."],
  ["Exchange control of target spell and target Ox.", "Exchange control of target Elf and target Ox."],
])("refuses what it would misread: %s", (unsound, sound) => {
  expect(compile("Instant", unsound).supported).toBe(false);
  expect(compile("Instant", sound).supported).toBe(true);
});
