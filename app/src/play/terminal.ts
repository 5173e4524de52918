import { createInterface } from "node:readline";
import type { DecideOptions } from "stackwise/ai";
import { explainsItself, printable } from "../cli/output.ts";
import { logLine } from "../games/chair.ts";
import type { HostedGame } from "../games/hosted-game.ts";
import type { GameState } from "../games/protocol.ts";
import { boardLines } from "./board.ts";
import { COMMANDS, type Moment, save } from "./commands.ts";
import { type Question, questionFor } from "./question.ts";
import { PLAYER } from "./saved-game.ts";
import { resultInWords } from "./words.ts";

/** SIGHUP comes when the terminal's window is closed. */
const LEAVING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** A command or an answer. Returns what to tell the player. */
async function obey(line: string, moment: Moment, question: Question): Promise<string[]> {
  const { game, state } = moment;
  const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/.exec(line) ?? [];
  const name = word === "?" ? "help" : word.toLowerCase();
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  try {
    // "Mana Leak", typed to name a card, is no command.
    if (command && (rest === "" || command.help[0] !== "")) return await command.run(moment, rest);
    game.answer(PLAYER, { decision: state.decisionNumber, answer: question.read(line.toLowerCase()) });
    return [];
  } catch (error) {
    if (!explainsItself(error)) throw error;
    return [`! ${"reason" in error ? error.reason : error.message}`];
  }
}

/** Plays until the game ends or the player leaves, who is then told how to resume it. */
export async function playInTerminal(
  game: HostedGame,
  output: NodeJS.WriteStream,
  search: DecideOptions,
): Promise<GameState> {
  const say = (lines: readonly string[]) => output.write(printable(lines.map((line) => `${line}\n`).join("")));
  const leaving = new AbortController();
  const keyboard = createInterface({ input: process.stdin, output, signal: leaving.signal });
  const lines = keyboard[Symbol.asyncIterator]();
  const leave = () => leaving.abort();
  keyboard.once("SIGINT", leave);
  for (const signal of LEAVING_SIGNALS) process.once(signal, leave);
  // A terminal or a pipe that is closed ends the process at the next read or write.
  const saveOnExit = () => game.table.session.decision && say(save(game));
  process.once("exit", saveOnExit);

  let state: GameState;
  let cursor = 0;
  let farewell: string[] | undefined;
  let shown = { board: "", menu: "" };
  for (;;) {
    await game.playAi({ ...search, signal: leaving.signal });
    state = game.state(PLAYER, cursor);
    cursor = state.cursor;
    if (state.events.length > 0) say(["", ...state.events.map(logLine)]);
    if (state.decision === null) break;

    const question = questionFor(state.decision, state.view, state.preferences.manualMana);
    const board = boardLines(state.view).join("\n");
    const about = state.decision.shown.map(({ name }) => `      ${name}`);
    const menu = [state.decision.prompt, ...about, ...question.menu].join("\n");
    if (board !== shown.board && !(state.casting && shown.board)) say(["", board]);
    if (board !== shown.board || menu !== shown.menu) say(["", menu]);
    shown = { board, menu };
    const prompt = printable(`${question.usage} > `);
    keyboard.setPrompt(prompt);
    output.write(prompt);

    const { done, value = "" } = await lines.next();
    if (done) break;
    if (!/^(q|quit|exit)$/i.test(value.trim())) say(await obey(value.trim(), { game, state, search }, question));
    else {
      try {
        farewell = save(game);
        break;
      } catch (error) {
        say([`! Not saved: ${(error as Error).message}. Try save FILE, or Ctrl-C`]);
      }
    }
  }
  leave();
  for (const signal of LEAVING_SIGNALS) process.off(signal, leave);
  process.off("exit", saveOnExit);
  const { result } = state.view;
  say(
    result
      ? ["", ...boardLines(state.view), "", `${resultInWords(result, PLAYER)}.`]
      : ["", ...(farewell ?? save(game))],
  );
  return state;
}
