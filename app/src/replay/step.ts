import { createInterface } from "node:readline";
import type { Replay } from "stackwise/ai";
import { print } from "../cli/output.ts";
import { Retelling } from "./retelling.ts";

const PROMPT = "Enter: next turn, a number: that turn, b: board, r: the rest, q: quit > ";

/** A retelling that is about to tell this turn, or the last one if the game is shorter. */
export function retellFrom(replay: Replay, turn: number): Retelling {
  const retelling = new Retelling(replay);
  while (retelling.turn < turn && !retelling.isOver) {
    const before = retelling.turn;
    retelling.next();
    if (retelling.isOver) return retellFrom(replay, before);
  }
  return retelling;
}

/** Tells a turn, and waits for a key. */
export async function stepThrough(replay: Replay, turn: number): Promise<Retelling> {
  let retelling = retellFrom(replay, turn);
  const show = (lines: string[]) => print(lines.join("\n"));
  show(retelling.next());
  if (retelling.isOver) return retelling;
  const keys = createInterface({ input: process.stdin, output: process.stdout, prompt: PROMPT });
  keys.prompt();
  for await (const line of keys) {
    const key = line.trim().toLowerCase();
    if (/^\d+$/.test(key)) retelling = retellFrom(replay, Number(key));
    if (/^\d*$/.test(key)) show(retelling.next());
    else if (key === "b") show(retelling.board());
    else if (key === "r") show(retelling.rest());
    if (key === "q" || retelling.isOver) break;
    keys.prompt();
  }
  keys.close();
  return retelling;
}
