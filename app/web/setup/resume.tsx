import type { GameState } from "../../src/games/protocol.ts";
import { callGame, type Ticket } from "../game/api.ts";
import { useLoaded } from "../ui/use-loaded.ts";

/** A way back into the last game, if it is unfinished. */
export function Resume({ ticket }: { ticket: Ticket }) {
  const { value: state } = useLoaded(() => callGame<GameState>(ticket, "GET", "?wait=false"));
  if (state === undefined || state.view.result !== null) return null;
  return <a href={`#${ticket.id}`}>Back to your last game, turn {Math.max(1, state.view.turn)}</a>;
}
