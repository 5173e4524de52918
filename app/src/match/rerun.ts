import type { Command } from "commander";

/** Options that change where games are played or results are written, and never the games. */
const INCIDENTAL = new Set(["json", "workers", "queue", "out", "report", "margin", "log", "game", "saveReplay"]);

const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command line that plays one game of this command's run again, alone and in words. */
export function rerunCommand(command: Command, game: number): string {
  const options = [...command.options, ...(command.parent?.options ?? [])].flatMap((option) => {
    const name = option.attributeName();
    const value = command.getOptionValue(name);
    const given = command.getOptionValueSource(name) !== "default" && value !== undefined;
    if (!given || INCIDENTAL.has(name)) return [];
    return [option.long ?? "", ...(option.isBoolean() ? [] : [value].flat().map(String))];
  });
  return ["stackwise", command.name(), ...command.args, ...options, "--game", `${game}`, "--log"].map(quoted).join(" ");
}
