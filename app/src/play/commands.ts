import { type DecideOptions, parseAgent } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import { columns, quoted } from "../format.ts";
import { scenarioOf } from "../games/exports.ts";
import type { HostedGame } from "../games/hosted-game.ts";
import type { GameState } from "../games/protocol.ts";
import { homePath } from "../home.ts";
import { boardLines, cardInFull } from "./board.ts";
import { PLAYER, savedForm, writeJson } from "./saved-game.ts";
import { cardsIn, cardsOf, chance, STEP_NAMES, toggled, ZONES } from "./words.ts";

export interface Moment {
  readonly game: HostedGame;
  readonly state: GameState;
  readonly search: DecideOptions;
}

interface Command {
  /** Its arguments, and what it does. */
  readonly help: [string, string];
  /** Returns what to tell the player. */
  run(moment: Moment, rest: string): string[] | Promise<string[]>;
}

const HINTS_SHOWN = 3;

const refuse = (reason: string) => new InputError("invalid", reason);

/** One that only changes the game, which then tells of it. */
const action = (meaning: string, act: (moment: Moment) => void): Command => ({
  help: ["", meaning],
  run(moment) {
    act(moment);
    return [];
  },
});

const switching = (preference: "holdPriority" | "manualMana" | "fullControl", words: string): Command => ({
  help: ["", `switch ${words} on or off`],
  run({ game, state: { preferences } }) {
    game.setPreferences(PLAYER, { [preference]: !preferences[preference] });
    return [`Switched ${words} ${preferences[preference] ? "off" : "on"}.`];
  },
});

export function save(game: HostedGame, file = ""): string[] {
  const path = file || homePath("saves", `${new Date().toISOString().replaceAll(":", "-")}.json`);
  writeJson(path, savedForm(game));
  return [`Saved. To go on: stackwise play --resume ${quoted(path)}`];
}

export const COMMANDS: Record<string, Command> = {
  undo: action("take back a move, or cancel a half-made one", ({ game, state }) =>
    game.undo(PLAYER, state.decisionNumber),
  ),
  hint: {
    help: ["", "what the AI would do in your place"],
    async run({ game, search }) {
      const { candidates } = await game.hint(PLAYER, parseAgent("hard"), search);
      return candidates
        .slice(0, HINTS_SHOWN)
        .flatMap(({ label, winProbability, reasons }) => [
          `${chance(winProbability).padStart(4)}  ${label}`,
          ...reasons.map((reason) => `        ${reason}`),
        ]);
    },
  },
  card: {
    help: ["NAME", "a card's text; part of the name will do"],
    run({ state: { view, decision } }, name) {
      const offered = decision?.kind === "pick" ? decision.options.flatMap(({ card }) => card ?? []) : [];
      const faces = [...cardsOf(view), ...offered]
        .filter((card) => card.name.toLowerCase().includes(name.toLowerCase()))
        .flatMap((card) => [card, card.otherFace ?? []].flat());
      if (faces.length === 0) throw refuse(`no card in sight is called "${name}"`);
      return [[...new Set(faces.map(cardInFull))].join("\n\n")];
    },
  },
  board: { help: ["", "the table again"], run: ({ state }) => boardLines(state.view) },
  zones: {
    help: ["", "graveyards, exile and known cards"],
    run: ({ state }) =>
      state.view.players.flatMap((player) =>
        ZONES.map((zone) => ({ zone, names: cardsIn(player, zone).map(({ name }) => name) }))
          .filter(({ zone, names }) => names.length > 0 || zone === "graveyard")
          .map(({ zone, names }) => `${player.name}, ${zone}: ${names.join(", ") || "empty"}`),
      ),
  },
  end: action("pass, and skip the rest of this turn's stops", ({ game, state }) => {
    if (state.decision?.kind !== "priority") throw refuse("answer this question first");
    game.answer(PLAYER, { decision: state.decisionNumber, answer: { move: "pass" }, passUntil: "endOfTurn" });
  }),
  hold: switching("holdPriority", "holding priority"),
  mana: switching("manualMana", "paying by hand"),
  full: switching("fullControl", "full control"),
  stop: {
    help: ["[their] STEP", "set or clear a stop"],
    run({ game, state: { preferences } }, rest) {
      const [, their, name = ""] = /^(their )?(.*)$/.exec(rest.toLowerCase()) ?? [];
      const steps = Object.keys(STEP_NAMES) as (keyof typeof STEP_NAMES)[];
      const step = steps.find((each) => [each, STEP_NAMES[each]].some((word) => word.toLowerCase() === name));
      if (step === undefined) throw refuse(`the steps are ${Object.values(STEP_NAMES).join(", ")}`);
      const side = their ? "theirs" : "own";
      const stops = toggled(preferences.stops[side], step);
      game.setPreferences(PLAYER, { stops: { ...preferences.stops, [side]: stops } });
      const names = steps.filter((each) => stops.includes(each)).map((each) => STEP_NAMES[each]);
      return [`Stops in ${their ? "their" : "your"} turn: ${names.join(", ") || "none"}`];
    },
  },
  save: { help: ["[FILE]", "save the game"], run: ({ game }, file) => save(game, file) },
  scenario: {
    help: ["FILE", "save this moment as a scenario"],
    run({ game }, file) {
      if (file === "") throw refuse("name a file: scenario FILE");
      writeJson(file, scenarioOf(game, PLAYER));
      return [`Saved the scenario in ${file}`];
    },
  },
  concede: action("give up", ({ game }) => game.concede(PLAYER)),
  help: {
    help: ["", "this list"],
    run: () =>
      columns(
        [
          ...Object.entries(COMMANDS).map(([name, { help }]) => [`  ${name} ${help[0]}`, help[1]]),
          ["  quit", "save the game and leave"],
        ],
        2,
      ),
  },
};
