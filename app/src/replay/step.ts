import { createInterface } from "node:readline";
import { print } from "../cli/output.ts";
import { linesOf, type ToldTurn } from "./retelling.ts";

const PROMPT = "Enter: next turn, a number: that turn, b: board, r: the rest, q: quit > ";

/** The place of this turn, or of the last one if the game is shorter. */
export function placeOfTurn(turns: readonly ToldTurn[], wanted: number): number {
  const at = turns.findIndex(({ turn }) => turn >= wanted);
  return at < 0 ? turns.length - 1 : at;
}

/** Tells a turn, and waits for a key. */
export async function stepThrough(turns: readonly ToldTurn[], turn: number): Promise<void> {
  let next = placeOfTurn(turns, turn);
  const tell = (count: number) => {
    print(linesOf(turns.slice(next, next + count)).join("\n"));
    next += count;
  };
  tell(1);
  if (next >= turns.length) return;
  const keys = createInterface({ input: process.stdin, output: process.stdout, prompt: PROMPT });
  keys.prompt();
  for await (const line of keys) {
    const key = line.trim().toLowerCase();
    if (/^\d+$/.test(key)) next = placeOfTurn(turns, Number(key));
    if (/^\d*$/.test(key)) tell(1);
    else if (key === "b") print(turns[next - 1]?.board.join("\n") ?? "");
    else if (key === "r") tell(turns.length);
    if (key === "q" || next >= turns.length) break;
    keys.prompt();
  }
  keys.close();
}
