import type { Command } from "commander";
import { quoted } from "../format.ts";

/** Options that change where games are played or results are written, and never the games. */
const INCIDENTAL = new Set(["json", "workers", "queue", "out", "report", "margin", "log", "game", "games"]);

/** The command line that plays one game of this command's run again, alone and in words. */
export function rerunCommand(command: Command, rounds: number, game: number): string {
  const options = [...command.options, ...(command.parent?.options ?? [])].flatMap((option) => {
    const name = option.attributeName();
    const value = command.getOptionValue(name);
    if (value === undefined || INCIDENTAL.has(name)) return [];
    return option.isBoolean() ? `${option.long}` : [`${option.long}`, `${value}`];
  });
  const words = [command.name(), ...command.args, ...options, "--games", `${rounds}`, "--game", `${game}`, "--log"];
  return `stackwise ${words.map(quoted).join(" ")}`;
}
