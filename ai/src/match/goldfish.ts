import { type CardDefinition, PASS, type Player, Random } from "stackwise/engine";
import type { AgentSpec } from "../agent-spec.ts";
import type { MatchDeck } from "./pairing.ts";

const BLANK_CARD: CardDefinition = { name: "Goldfish", types: ["land"] };

export const GOLDFISH_DECK: MatchDeck = { name: "goldfish", main: Array(60).fill(BLANK_CARD) };

/** Only its name is used: `goldfish` takes the seat. */
export const GOLDFISH_AGENT: AgentSpec = { name: "goldfish", kind: "random" };

/** The game is capped before the goldfish would lose to its own draws. */
export const GOLDFISH_TURNS = 60;

/** Takes no action that it can decline. */
export function goldfish(seed: number, stream: number): Player {
  const random = new Random(seed, stream);
  return {
    choose: (view, decision) => (decision.kind === "priority" ? PASS : view.randomAnswer(decision, random)),
  };
}
