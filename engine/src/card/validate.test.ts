import { expect, test } from "vitest";
import { cardJsonSchema, validateCard } from "./validate.ts";

const spell = (effects, manaCost = "{R}") => ({
  name: "Test",
  manaCost,
  types: ["sorcery"],
  abilities: [{ kind: "spell", effects }],
});
const aura = (ability) => ({ name: "Test", types: ["enchantment"], abilities: [{ kind: "static", ...ability }] });
const all = (filter) => ({ kind: "all", filter });
const destroyAll = (filter) => spell([{ kind: "destroy", what: all(filter) }]);
const tapThenUntap = (what) =>
  spell([
    { kind: "tap", what: { kind: "target", id: 0, filter: {} } },
    { kind: "untap", what },
  ]);
const drawX = (manaCost) => spell([{ kind: "draw", amount: "x" }], manaCost);
const big = { power: { is: "atLeast", value: 4 } };
const pump = [{ kind: "pump", power: 1, toughness: 1 }];
const unblockable = [{ kind: "rule", rule: "cantBeBlocked" }];

test.each([
  ["effects[0].what.filter.tpyes: unknown field", destroyAll({ types: ["land"] }), destroyAll({ tpyes: ["land"] })],
  ["filter.types[0]: expected one of", destroyAll({ types: ["land"] }), destroyAll({ types: ["lnad"] })],
  ["effects[0].kind: ", spell([{ kind: "shuffle" }]), spell([{ kind: "shufle" }])],
  ['keywords[0]: "flyng" is not', destroyAll({ keywords: ["flying", "ward"] }), destroyAll({ keywords: ["flyng"] })],
  ["effects[1].what.id: ", tapThenUntap({ kind: "targeted", id: 0 }), tapThenUntap({ kind: "targeted", id: 1 })],
  ["effects[1].what.of: ", tapThenUntap({ kind: "result", of: "tap" }), tapThenUntap({ kind: "result", of: "tapped" })],
  ["effects[0].amount: X is used", drawX("{X}{U}"), drawX("{U}")],
  [
    "abilities[0].affects: ",
    aura({ affects: all(big), modifications: unblockable }),
    aura({ affects: all(big), modifications: pump }),
  ],
  [
    "abilities[0].condition: ",
    aura({
      affects: "self",
      condition: { kind: "exists", filter: { ...big, zone: "graveyard" } },
      modifications: pump,
    }),
    aura({ affects: "self", condition: { kind: "exists", filter: big }, modifications: pump }),
  ],
])("refuses with %s", (message, good, bad) => {
  expect(validateCard(good)).toEqual(good);
  expect(() => validateCard(bad)).toThrow(message);
});

test("the JSON Schema is as strict as the validator", () => {
  expect(cardJsonSchema().$defs.filter).toMatchObject({ additionalProperties: false, properties: { types: {} } });
});
