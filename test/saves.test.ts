import { loadGame, saveGame } from "stackwise/engine";
import { expect, test } from "vitest";
import { BUNDLED, mainDecks, starterLibrary } from "./support/decks.ts";
import { checkNamedMoves, checkSaves, throughJson } from "./support/properties.ts";
import { randomDecisions } from "./support/sessions.ts";

test("a game saved at a random decision plays on to the same result", () => {
  expect(checkSaves(starterLibrary, 25)).toBeGreaterThan(10);
});

test("a game's named moves repeat it", () => {
  expect(checkNamedMoves(starterLibrary, 40)).toBeGreaterThan(12);
});

async function midCastSave() {
  for (const session of randomDecisions(await mainDecks(BUNDLED.slice(0, 2)), 1)) {
    if (session.game.turn > 4 && session.decision.purpose === "target" && session.answers.length > 0)
      return throughJson(saveGame(session));
  }
}

test.each([
  ["a newer version", (save) => Object.assign(save, { version: 2 }), /version 2 is newer/],
  ["an unknown key", (save) => Object.assign(save, { chosenX: 3 }), /chosenX: unknown field/],
  ["an unknown field", (save) => Object.assign(save.state.fields, { chosenX: 3 }), /fields.chosenX: unknown field/],
  ["an unknown key of an object", (save) => Object.assign(save.state.objects[5], { glow: 1 }), /objects\[5\].glow/],
  ["an unknown status", (save) => Object.assign(save.state.objects[5], { status: ["glowing"] }), /"glowing"/],
  [
    "an unknown note",
    (save) => Object.assign(save.state.objects[5], { notes: { aura: 1 } }),
    /notes.aura: unknown field/,
  ],
  ["a missing object", (save) => save.state.objects.splice(5, 1), /an object is missing/],
])("%s is refused by name", async (_, spoil, message) => {
  const save = await midCastSave();
  expect(loadGame(save).decision.purpose).toBe("target");
  spoil(save);
  expect(() => loadGame(save)).toThrow(message);
});

test("a move is found again by what it says, and one that is gone is asked again", async () => {
  const save = await midCastSave();
  save.answers[0][1] = 99;
  expect(loadGame(save)).toMatchObject({ diverged: false, decision: { purpose: "target" } });
  save.move = "cast Something Else";
  expect(loadGame(save)).toMatchObject({ diverged: true, decision: { kind: "priority" } });
});
