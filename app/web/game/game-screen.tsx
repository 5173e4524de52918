import { useState } from "preact/hooks";
import { ReviewScreen } from "../review/review-screen.tsx";
import { Table } from "../table/table.tsx";
import type { Ticket } from "./api.ts";
import { useGame } from "./use-game.ts";

export function GameScreen({ ticket }: { ticket: Ticket }) {
  const game = useGame(ticket);
  const [isReviewing, setReviewing] = useState(false);
  if (game === null) return <p class="notice muted">Shuffling…</p>;
  if (typeof game === "string") {
    return (
      <main class="notice">
        <p class="error" role="alert">
          {game}
        </p>
        <a href="./">Start a new game</a>
      </main>
    );
  }
  if (isReviewing) return <ReviewScreen game={game} onBack={() => setReviewing(false)} />;
  return <Table game={game} onReview={() => setReviewing(true)} />;
}
