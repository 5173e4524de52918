import { PASS } from "../choice/decision.ts";
import type { Seat } from "../state/ids.ts";
import { type Player, Referee } from "../view/referee.ts";
import type { Performance } from "./play.ts";

/** The agent under test, a second seat that the AI plays, or a seat that follows the script. */
export type PuzzleRole = "tested" | "opponent" | "scripted";

/** Gives a seat its player. That of a scripted seat makes only the decisions that the script leaves open. */
export type Seating = (role: PuzzleRole, seat: Seat) => Player;

/** Plays to the check. Each of the `ai` seats takes over when its own steps are used up, and sees only its view. */
export function playPuzzle(performance: Performance, ai: readonly Seat[], seating: Seating): void {
  const { game, script, setup } = performance;
  const roleOf = (seat: Seat): PuzzleRole => (seat === ai[0] ? "tested" : ai.includes(seat) ? "opponent" : "scripted");
  const players = Array.from({ length: game.seats }, (_, seat): Player => {
    const agent = seating(roleOf(seat), seat);
    return {
      simulates: agent.simulates,
      choose(view, decision) {
        if (ai.includes(seat) && script.isUsedUp(game, seat))
          return decision.kind === "priority" && decision.moves.length === 0 ? PASS : agent.choose(view, decision);
        script.open = () => agent.choose(view, decision);
        return script.choose(game, decision);
      },
    };
  });
  const referee = new Referee(game, players, setup.knowledgeOf(ai[0] ?? 0));
  performance.asksPayment = () => false;
  performance.playToCheck(() => referee.advance());
}
