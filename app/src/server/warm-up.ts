import { advise, parseAgent } from "stackwise/ai";
import { playToDecision, positionOf } from "stackwise/engine";
import type { Service } from "./service.ts";

const POSITION = { players: [{ battlefield: ["Mountain"], hand: ["Shock"] }, { battlefield: ["Raging Goblin"] }] };

/** Starts the workers and builds what is made on first use, so that the first request meets its deadline too. */
export async function warmUp({ library, searches }: Pick<Service, "library" | "searches">): Promise<void> {
  const { session } = playToDecision({ position: POSITION }, library);
  const exported = playToDecision({ position: positionOf(session, 0) }, library);
  await advise(exported, parseAgent("search:ms=10"), { pool: searches.pool });
}
