import {
  advance,
  CardLibrary,
  type Game,
  parseScenario,
  playScript,
  projectStack,
  type StackEntry,
  Stage,
  stackEntryNodeReach,
} from "stackwise/engine";
import type { Case } from "./timing.ts";

type Cases = Record<string, Case>;

const SPELLS = {
  "one node": "Probe {0}\nInstant\nDestroy target creature.",
  "three nodes": "Probe {0}\nInstant\nTarget creature gets +2/+0 until end of turn. Regenerate it. You lose 2 life.",
  ping: "Probe {0}\nInstant\nProbe deals 1 damage to target creature.",
};

/** `casts` of a spell on the stack, above a board of this many permanents. Each library holds 30 cards. */
export function stackedGame(spell: keyof typeof SPELLS, objects: number, casts = 1): Game {
  const library = ["30 Forest"];
  const scenario = parseScenario({
    cards: [SPELLS[spell], "Dummy {1}\nCreature — Wall\n0/99"],
    position: {
      players: [
        { battlefield: [`${objects - 1} Dummy`], hand: [`${casts} Probe`], library },
        { battlefield: [{ card: "Dummy", id: "victim" }], library },
      ],
    },
    script: Array.from({ length: casts }, () => ({ player: 0, cast: "Probe", targets: ["victim"] })),
  });
  return playScript(scenario, new CardLibrary()).game;
}

const VIEW = { viewer: 0 };

/** Makes the game look changed, so that nothing cached is used. */
function afresh(game: Game): Game {
  game.version++;
  return game;
}

/** For each board: a copy with a real resolution, the first call on a state (which masks it), and a later call. */
export function entryCases(): Cases {
  const cases: Cases = {};
  for (const spell of ["one node", "three nodes"] as const) {
    for (const objects of [10, 200]) {
      const game = stackedGame(spell, objects);
      const entry = game.stack[0] as StackEntry;
      const copy = game.copy();
      const name = `${spell}, ${objects} objects`;
      cases[`${name}: copy and resolve`] = () => {
        copy.copyFrom(game).stage = Stage.Resolve;
        advance(copy);
      };
      cases[`${name}: first call`] = () => stackEntryNodeReach(afresh(game), entry, VIEW);
      cases[`${name}: later call`] = () => stackEntryNodeReach(game, entry, VIEW);
    }
  }
  return cases;
}

export function depthCases(): Cases {
  const cases: Cases = {};
  for (const depth of [1, 50]) {
    const game = stackedGame("ping", 10, depth);
    cases[`stack of ${depth}: every entry`] = () =>
      afresh(game).stack.map((entry) => stackEntryNodeReach(game, entry, VIEW));
    cases[`stack of ${depth}: projection`] = () => projectStack(afresh(game), VIEW);
  }
  return cases;
}
