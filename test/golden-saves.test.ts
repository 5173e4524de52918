import { readFileSync } from "node:fs";
import { cardOf, controllerOf, lifeOf, loadGame, objectsIn, powerOf, Zone } from "stackwise/engine";
import { expect, test } from "vitest";

// These files are never written again: every later version must open them as they are.
const open = (name: string) =>
  loadGame(JSON.parse(readFileSync(new URL(`golden/${name}.json`, import.meta.url), "utf8")));

const named = ({ game }, seat, zone, name) =>
  objectsIn(game, seat, zone).filter((id) => cardOf(game, id).name === name);

function resolveStack(session) {
  while (session.game.stack.length > 0) session.answer([]);
}

test("the X of a special action is still on its trigger", () => {
  const session = open("save-v1-x-on-the-stack");
  resolveStack(session);
  expect(named(session, 0, Zone.Battlefield, "Goblin Token")).toHaveLength(3);
});

test("a spell that is half cast keeps its X", () => {
  const session = open("save-v1-x-being-cast");
  expect(session).toMatchObject({ diverged: false, decision: { purpose: "target" } });
  session.answer([1]);
  resolveStack(session);
  expect(lifeOf(session.game, 1)).toBe(16);
});

test("a spell that is half resolved goes on, with the effects in force", () => {
  const session = open("save-v1-mid-resolution");
  const [giant] = named(session, 0, Zone.Battlefield, "Hill Giant");
  expect([controllerOf(session.game, giant), powerOf(session.game, giant)]).toEqual([0, 7]);
  expect(session.decision.options.map((id) => cardOf(session.game, id).name)).toEqual(
    expect.arrayContaining(["Shock", "Island"]),
  );
  session.answer(session.decision.options.slice(0, 2));
  expect(named(session, 0, Zone.Graveyard, "Faithless Looting")).toHaveLength(1);
});
