import type { DecisionView, GameView } from "stackwise/engine";
import { cardsIn, sidesOf, ZONES } from "../../src/play/words.ts";
import { LooseCard } from "./loose-card.tsx";

/** The hand, and beside it whatever can be played from another zone just now. */
export function Hand({ view, decision }: { view: GameView; decision: DecisionView | null }) {
  const [me] = sidesOf(view);
  const playable = new Set(decision?.kind === "priority" ? decision.moves.map(({ object }) => object) : []);
  const elsewhere = view.players.flatMap((player) =>
    ZONES.filter((zone) => player !== me || zone !== "hand").flatMap((zone) =>
      cardsIn(player, zone)
        .filter(({ id }) => playable.has(id))
        .map((card) => ({ card, tag: zone })),
    ),
  );
  return (
    <section class="hand" aria-label="Your hand">
      {[...me.hand.map((card) => ({ card, tag: undefined })), ...elsewhere].map(({ card, tag }) => (
        <div key={card.id} class="slot">
          <LooseCard id={card.id} card={card} tag={tag} />
        </div>
      ))}
    </section>
  );
}
