import { expect, test } from "vitest";
import { cardSchema } from "./card.ts";

const sweeper = (filter) => ({
  name: "Sweep",
  types: ["sorcery"],
  abilities: [{ kind: "spell", effects: [{ kind: "destroy", what: { kind: "all", filter } }] }],
});

test("a misspelt filter field is refused, where the right spelling is accepted", () => {
  expect(cardSchema.safeParse(sweeper({ types: ["creature"] })).success).toBe(true);
  expect(cardSchema.safeParse(sweeper({ tpyes: ["creature"] })).success).toBe(false);
});
