import { describe, expect, test } from "vitest";
import { compileCard, MAX_TEXT_LENGTH, toOracle } from "./index.ts";

const spell = (oracle_text, more = {}) => ({
  name: "Test Rite",
  mana_cost: "{R}",
  type_line: "Instant",
  oracle_text,
  ...more,
});
const creature = (oracle_text, more = {}) =>
  spell(oracle_text, {
    name: "Orla, Tester",
    type_line: "Legendary Creature — Elf",
    power: "1",
    toughness: "2",
    ...more,
  });

/** The card's definition, once its generated text has compiled back to it. */
function definition(oracle) {
  const compiled = compileCard(oracle);
  expect(compiled).toMatchObject({ supported: true });
  expect(compileCard(toOracle(compiled.card))).toStrictEqual(compiled);
  return compiled.card;
}
const abilityOf = (oracle) => definition(oracle).abilities.at(-1);
const effectsOf = (oracle) => abilityOf(oracle).effects;

const CREATURE = { types: ["creature"] };
const target = (id, filter = CREATURE) => ({ kind: "target", id, filter });
const targeted = (id) => ({ kind: "targeted", id });

describe("nouns", () => {
  test.each([
    [
      "other attacking blue Dragons you control with power 4 or greater",
      {
        other: true,
        attacking: true,
        colors: ["blue"],
        subtypes: ["Dragon"],
        controller: "you",
        power: { is: "atLeast", value: 4 },
      },
    ],
    [
      "creatures and planeswalkers your opponents control",
      { types: ["creature", "planeswalker"], controller: "opponents" },
    ],
    ["nontoken artifact creatures", { token: false, allTypes: ["artifact", "creature"] }],
    ["lands and creatures with reach", { anyOf: [{ types: ["land"] }, { types: ["creature"], keywords: ["reach"] }] }],
    ["Wolf cards from your graveyard", { subtypes: ["Wolf"], zone: "graveyard", controller: "you" }],
  ])("%s", (noun, filter) => {
    expect(effectsOf(spell(`Exile all ${noun}.`))).toEqual([{ kind: "exile", what: { kind: "all", filter } }]);
  });
});

describe("references", () => {
  test("targets are numbered in order, and a pronoun means the latest", () => {
    expect(effectsOf(spell("Tap target land. Untap target creature. Regenerate it."))).toEqual([
      { kind: "tap", what: target(0, { types: ["land"] }) },
      { kind: "untap", what: target(1) },
      { kind: "regenerate", what: targeted(1) },
    ]);
  });

  test("an object pronoun is not the subject of its own clause", () => {
    expect(effectsOf(creature("Whenever a Goat attacks, Orla deals 7 damage to it."))).toEqual([
      { kind: "damage", to: "eventSubject", amount: 7 },
    ]);
  });

  test("a shared subject is targeted once, even with X defined", () => {
    const [mill, loss] = effectsOf(
      spell("Target player loses X life and mills X cards, where X is your devotion to red."),
    );
    expect([mill.who.kind, loss.who, loss.amount]).toEqual([
      "target",
      targeted(0),
      { kind: "devotion", colors: ["red"] },
    ]);
  });

  test("an imperative after another player's action is yours", () => {
    expect(effectsOf(spell("Target opponent scries 4, then scry 5."))[1]).toEqual({ kind: "scry", amount: 5 });
  });

  test("'other' after a target means other than that target", () => {
    expect(effectsOf(spell("Untap target creature. Tap all other creatures."))[1].what.filter).toEqual({
      ...CREATURE,
      except: targeted(0),
    });
  });

  test("'instead' keeps the source and the recipient", () => {
    const text =
      "Kicker {7}\nTest Rite deals 6 damage to target creature. If this spell was kicked, it deals 9 damage instead.";
    expect(effectsOf(spell(text))).toEqual([
      {
        kind: "if",
        condition: { kind: "paid", cost: "kicker" },
        effects: [{ kind: "damage", to: targeted(0), amount: 9 }],
        otherwise: [{ kind: "damage", to: target(0), amount: 6 }],
      },
    ]);
  });

  test("'if you do' stays inside the condition that governs the choice", () => {
    const [conditional, ...others] = effectsOf(
      spell("If you control a Goat, you may pay {9}. If you don't, mill nine cards."),
    );
    expect([conditional.effects.map(({ kind }) => kind), others]).toEqual([["may", "if"], []]);
  });

  test("'instead' keeps the duration", () => {
    const [{ effects }] = effectsOf(
      spell("Target Ox gets +7/+0 until end of turn. If you control an Elf, it gets +9/+0 instead."),
    );
    expect(effects[0].duration).toBe("endOfTurn");
  });

  test("an ability that moves its own card works from that zone", () => {
    expect(abilityOf(creature("{9}, Exile Orla from your graveyard: Scry 9.")).zone).toBe("graveyard");
  });
});

describe("refusals", () => {
  test.each([
    ["a pronoun with no antecedent", "Scry 3. Destroy it.", "Tap target land. Destroy it."],
    [
      "a pronoun with two",
      "Target Elf fights target Goat. Tap it.",
      "Target Elf fights target Goat. Tap the first target.",
    ],
    ["an X with no source", "Scry X.", "Scry X, where X is your life total."],
    [
      "a result that nothing made",
      "Scry X, where X is the sacrificed creature's power.",
      "Sacrifice an Elf. Scry X, where X is the sacrificed creature's power.",
    ],
    [
      "a cost that the card lacks",
      "If this spell was kicked, scry 3.",
      "Kicker {1}\nIf this spell was kicked, scry 3.",
    ],
    [
      "'instead' of something unlike",
      "Scry 3, then draw a card. If you control an Elf, you gain 1 life instead.",
      "Scry 3. If you control an Elf, scry 4 instead.",
    ],
  ])("%s", (_, unsound, sound) => {
    expect(compileCard(spell(unsound)).supported).toBe(false);
    definition(spell(sound));
  });

  test("the clause is the sentence that stopped it, with the name as ~", () => {
    expect(compileCard(spell("Scry 3. Test Rite hums a tune. Scry 4."))).toEqual({
      supported: false,
      clause: "~ hums a tune",
    });
  });

  test("text past the limit is refused unread", () => {
    expect(compileCard(spell("Scry 1. ".repeat(MAX_TEXT_LENGTH))).clause).toContain(String(MAX_TEXT_LENGTH));
  });

  test.each(["If you control an Elf, ", "you may ", "tap all Elves and ", "red ", "scry 1 and ", '"', "Elf or "])(
    "a long run of %j gets an answer",
    (words) => {
      expect(compileCard(spell(words.repeat(MAX_TEXT_LENGTH / words.length))).supported).toBe(false);
    },
  );
});

test("in a granted ability, the card's name is the granter and not the bearer", () => {
  const exiled = (what) => JSON.stringify(definition(spell(`Target Elf gains "{T}: Exile ${what}."`)));
  expect(exiled("Test Rite")).toContain('"granter"');
  expect(exiled("this creature")).not.toContain('"granter"');
});

describe("faces", () => {
  test("old and new templating compile alike", () => {
    const old =
      "Rally — Whenever another Goat enters the battlefield under your control, Orla, Tester gains reach until end of turn. (A note.)";
    expect(definition(creature(old))).toEqual(
      definition(creature("Whenever another Goat you control enters, this creature gains reach until end of turn.")),
    );
  });

  test("a printed * needs an ability that defines it", () => {
    expect(definition(creature("Orla's power is equal to your life total.", { power: "*" })).power).toBe(0);
    expect(compileCard(creature("Reach", { power: "*" })).supported).toBe(false);
  });

  test("colours are stated only where the mana cost does not give them", () => {
    expect(definition(creature("", { colors: ["R"] }))).not.toHaveProperty("colors");
    expect(definition(creature("", { color_indicator: ["G", "U"] })).colors).toEqual(["blue", "green"]);
  });

  test("a split card has a back", () => {
    const card = definition({
      name: "A // B",
      layout: "split",
      type_line: "",
      card_faces: [spell("Scry 7.", { name: "A" }), spell("Scry 8.", { name: "B" })],
    });
    expect(card).toMatchObject({ name: "A", layout: "split", back: { name: "B" } });
  });
});
