import type { Endings, SprtResult } from "stackwise/ai";
import { EXIT, printError } from "../cli/output.ts";
import { counted, percent, range, signed } from "../format.ts";
import { describeEndings } from "../match/describe.ts";

export const describeGames = (endings: Endings): string =>
  `${counted(endings.games, "game")}: ${describeEndings(endings)}`;

export const describeScore = ({ score, interval, elo, eloInterval }: SprtResult): string =>
  `${percent(score)} (95% interval ${range(interval)}), or ${signed(elo)} Elo (${range(eloInterval, signed)})`;

const fixed = (value: number) => value.toFixed(2);

export const describeRatio = ({ llr, bounds }: SprtResult): string => `LLR ${fixed(llr)} (${range(bounds, fixed)})`;

export const sprtNote = (result: SprtResult): string =>
  `${counted(result.games, "game")}, ${percent(result.score)}, ${describeRatio(result)}`;

/** Names the games that ended in an error, and fails the command if there are any. */
export function reportErrors({ errors, failures }: Endings): void {
  for (const { decks, seed, game, error } of failures)
    printError(`error in game ${game} of ${decks.join(" against ")}, with seed ${seed}: ${error}`);
  if (errors > failures.length) printError(`and ${counted(errors - failures.length, "more error")}`);
  if (errors > 0) process.exitCode = EXIT.failed;
}
