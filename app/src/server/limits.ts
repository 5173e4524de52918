import { cardsStated, InputError, type Position, type Save } from "stackwise/engine";
import { MAX_DECK_TEXT } from "../games/protocol.ts";
import { BUDGET_LIMITS } from "../games/requested.ts";

/** Each is far above real use. */
export const LIMITS = {
  bodyBytes: 1024 * 1024,
  deckCharacters: MAX_DECK_TEXT,
  cardsInPosition: 2000,
  permanentsInPosition: 400,
  stackInPosition: 100,
  scriptSteps: 500,
  simulations: BUDGET_LIMITS.sims,
  deadlineMs: BUDGET_LIMITS.ms,
  entriesInGame: 100_000,
  streamsOfGame: 16,
} as const;

export function checkSize(position: Position): void {
  const saved = position.exact?.save as Partial<Save> | null | undefined;
  const sizes = [
    ["objects in `exact`", saved?.state?.objects?.length ?? 0, LIMITS.cardsInPosition],
    ["cards", cardsStated(position), LIMITS.cardsInPosition],
    ["permanents", cardsStated(position, ["battlefield"]), LIMITS.permanentsInPosition],
    ["spells and abilities on the stack", position.stack?.length ?? 0, LIMITS.stackInPosition],
  ] as const;
  for (const [what, size, most] of sizes)
    if (size > most)
      throw new InputError("too-large", `a position may hold at most ${most} ${what}`, { path: "position" });
}
