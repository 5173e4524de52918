import { expect, test } from "vitest";
import { pilesOf, rowsOf } from "./piles.ts";

const card = (id, name, type, more = {}) => ({ id, name, types: [type], controller: 0, ...more });
const ids = (piles) => piles.map(({ cards, attachments }) => [...cards, ...attachments].map(({ id }) => id).join(""));

test("lands and tokens that are alike share a pile, and other cards never do", () => {
  const permanents = [
    ...["a", "b"].map((id) => card(id, "Swamp", "land")),
    card("c", "Swamp", "land", { tapped: true }),
    card("d", "Forest", "land"),
    ...["e", "f"].map((id) => card(id, "Goblin", "creature", { token: true })),
    ...["g", "h"].map((id) => card(id, "Bear", "creature")),
  ];
  const { front, back } = rowsOf(pilesOf(permanents, 0));
  expect([ids(front), ids(back)]).toEqual([
    ["ef", "g", "h"],
    ["d", "ab", "c"],
  ]);
  expect(ids(pilesOf(permanents, 0, (id) => (id === "f" ? "chosen" : "")))).toEqual([
    "ab",
    "c",
    "d",
    "e",
    "f",
    "g",
    "h",
  ]);
});

test("an attachment lies with its host, whoever controls it, and a Curse with its controller", () => {
  const permanents = [
    ...["a", "b"].map((id) => card(id, "Goblin", "creature", { token: true })),
    card("c", "Aura", "enchantment", { controller: 1, attachedTo: "b" }),
    card("d", "Curse", "enchantment", { controller: 1, attachedTo: "player0" }),
  ];
  expect([0, 1].map((seat) => ids(pilesOf(permanents, seat)))).toEqual([["a", "bc"], ["d"]]);
});
