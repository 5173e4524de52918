import {
  advance,
  answerFor,
  type Decision,
  defaultAnswer,
  Matchup,
  maskedCopy,
  parseScenario,
  playScript,
  projectStack,
  Random,
  ReachCheck,
  reachCounters,
  stackEntryNodeReach,
} from "stackwise/engine";
import { expect, test } from "vitest";
import { commandLine } from "./cli.ts";
import { BUNDLED, mainDecks, starterLibrary } from "./support/decks.ts";
import { randomPile } from "./support/piles.ts";

const VIEW = { viewer: 0 };

const probing = (text: string, targets: string[] = [], theirs: object = {}) => ({
  cards: [`Probe {0}\nInstant\n${text}`],
  position: { players: [{ hand: ["Probe"] }, { battlefield: ["Grizzly Bears", "Hill Giant"], ...theirs }] },
  script: [{ player: 0, cast: "Probe", targets }],
});

function cast(...probe: Parameters<typeof probing>) {
  const { game, references } = playScript(parseScenario(probing(...probe)), starterLibrary);
  const [bears, giant] = ["Grizzly Bears", "Hill Giant"].map((name) => references.onBoard(game, name)[0]);
  return { game, bears, giant, reach: stackEntryNodeReach(game, game.stack[0], VIEW) };
}

test("real resolutions bear reach out, on the bundled decks and on random piles", async () => {
  const decks = await mainDecks(BUNDLED);
  const check = new ReachCheck(1);
  const random = new Random(1);
  const names = starterLibrary.names();
  const piles = Array.from({ length: 40 }, () => [0, 1].map(() => randomPile(starterLibrary, names, random)));
  for (const [seed, pair] of [...decks.flatMap((a) => decks.map((b) => [a, b])), ...piles].entries())
    check.play(new Matchup(pair).deal({ seed }));
  expect(check.entries).toBeGreaterThan(2000);
  expect(check.exactNodes / check.nodes).toBeGreaterThan(0.85);
});

test("a search leaves only what depends on it in doubt", () => {
  const search = "Search your library for a land card, reveal it, put it into your hand, then shuffle.";
  const { game, bears, reach } = cast(`${search} Probe deals 2 damage to target creature.`, ["Grizzly Bears"]);
  expect(reach.map(({ certainty }) => certainty)).toEqual(["exact", "hidden", "hidden", "exact", "exact"]);
  expect(reach.at(-1)).toMatchObject({ kind: "damage", actsOn: [bears], amount: 2 });
  expect(projectStack(game, VIEW).doomed.get(bears)).toBe("certain");
});

test("a hidden card that may enter the battlefield puts a later sweeper in doubt", () => {
  const search = "Search your library for a creature card, put it onto the battlefield, then shuffle.";
  const { game, bears, giant, reach } = cast(`${search} Destroy all creatures.`);
  expect(reach.at(-1)).toMatchObject({ certainty: "hidden", actsOn: [], possible: [bears, giant] });
  expect(projectStack(game, VIEW)).toMatchObject({ certainty: "hidden", complete: false });
});

test("a token that the entry makes is counted, and has no id", () => {
  const { reach } = cast("Create a 1/1 red Goblin creature token. It gains haste until end of turn.");
  expect(reach.at(-1)).toMatchObject({ certainty: "exact", actsOn: [], created: 1 });
});

test("an option counts as taken in reach, and as open in the projection", () => {
  const { game, bears, reach } = cast("You may destroy target creature.", ["Grizzly Bears"]);
  expect(reach.at(-1)).toMatchObject({ certainty: "exact", conditional: true, chooser: 0, actsOn: [bears] });
  expect(projectStack(game, VIEW).doomed.get(bears)).toBe("possible");
});

test("past the limit of branches, independent instructions stay exact", () => {
  const theirs = { battlefield: ["Grizzly Bears", "Hill Giant", "12 Forest"] };
  const { reach } = cast("Target player sacrifices five lands. You gain 2 life.", ["player1"], theirs);
  expect(reach).toMatchObject([
    { certainty: "limit", chooser: 1, possible: { length: 12 } },
    { certainty: "exact", actsOn: [0], amount: 2 },
  ]);
});

test("a projection tells life and loss, with and without an entry, and is cached until the state changes", () => {
  const { game } = cast("Probe deals 3 damage to any target.", ["player1"], { life: 3 });
  const projection = projectStack(game, VIEW);
  expect(projection.players[1]).toEqual({ life: { min: 0, max: 0 }, loses: "certain" });
  const spared = projectStack(game, { ...VIEW, countered: game.stack[0].id });
  expect(spared.players[1]).toEqual({ life: { min: 3, max: 3 }, loses: null });
  const hits = reachCounters.projectionHits;
  expect(projectStack(game, VIEW)).toBe(projection);
  expect(reachCounters.projectionHits).toBe(hits + 1);
  game.copyFrom(cast("You gain 1 life.").game);
  expect(projectStack(game, VIEW).players[0].life.max).toBe(21);
});

test("while a spell is being cast, its target is a choice", () => {
  const scenario = { ...probing("Destroy target creature."), script: [] };
  const { game } = playScript(parseScenario(scenario), starterLibrary);
  const seen: unknown[] = [];
  game.chooser = {
    choose(_, decision: Decision) {
      if (decision.kind === "priority") return answerFor(decision.moves[0]);
      for (const state of [game, maskedCopy(game, 0)])
        seen.push(stackEntryNodeReach(state, state.stack[0], VIEW)[0], [...projectStack(state, VIEW).doomed.values()]);
      return defaultAnswer(game, decision);
    },
  };
  advance(game);
  const open = [{ certainty: "choice", chooser: 0, possible: { length: 2 } }, ["possible", "possible"]];
  expect(seen).toMatchObject([...open, ...open]);
  expect([...projectStack(game, VIEW).doomed.values()]).toEqual(["certain"]);
});

test("an entry that is not on the stack is an error", () => {
  const { game, bears } = cast("You gain 1 life.");
  expect(() => stackEntryNodeReach(game, bears, VIEW)).toThrow("not on the stack");
});

test("the command prints a tree or JSON, and names no card that the viewer cannot see", async () => {
  const { run, json } = commandLine();
  const input = JSON.stringify(probing("Target player discards a card.", ["player1"], { hand: ["Shock"] }));
  expect((await run(["reach", "-"], input)).stdout).toContain("└─ Target player discards a card\n   acts on unknown");
  expect((await json(["reach", "-", "--viewer", "1"], input)).entries[0].nodes[0].actsOn).toEqual(["Shock"]);
});

test("a player is never among those that a found card's move might act on", () => {
  const { reach } = cast(
    "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
  );
  expect(reach.find(({ kind }) => kind === "search").actsOn).toEqual([0]);
  const move = reach.find(({ kind }) => kind === "move");
  expect(move.certainty).not.toBe("exact");
  expect(move.possible).not.toContain(0);
});

test("the command gives a labelled card's name to a reader, and its label to a program", async () => {
  const { run, json } = commandLine();
  const input = JSON.stringify(
    probing("Destroy target creature.", ["c9"], { battlefield: [{ card: "Hill Giant", id: "c9" }] }),
  );
  expect((await run(["reach", "-"], input)).stdout).toContain("acts on Hill Giant [c9]");
  expect((await json(["reach", "-"], input)).entries[0].nodes[0].actsOn).toEqual(["c9"]);
});
