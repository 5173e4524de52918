import { useState } from "preact/hooks";
import type { GameState } from "../../src/games/protocol.ts";
import type { Game } from "../game/use-game.ts";
import { attackControls } from "./attack.tsx";
import { blockControls } from "./block.tsx";
import { type Answering, type Controls, type Draft, firstDraft, NO_CONTROLS } from "./controls.ts";
import { pickControls } from "./pick.tsx";
import { priorityControls } from "./priority.tsx";

/** The answer under way, which starts afresh at each decision. */
export function useAnswering({ state: { decision, decisionNumber }, answer }: Game): Answering {
  const [kept, keep] = useState<{ decisionNumber: number; draft: Draft }>();
  const draft = kept?.decisionNumber === decisionNumber ? kept.draft : firstDraft(decision);
  return { draft, revise: (change) => keep({ decisionNumber, draft: { ...draft, ...change } }), send: answer };
}

export function controlsFor(state: GameState, answering: Answering): Controls {
  const { decision } = state;
  switch (decision?.kind) {
    case "priority":
      return priorityControls(decision, answering, state);
    case "attack":
      return attackControls(decision, answering);
    case "block":
      return blockControls(decision, answering);
    case "pick":
      return pickControls(decision, answering);
    default:
      return NO_CONTROLS;
  }
}
