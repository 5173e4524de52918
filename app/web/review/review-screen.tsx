import { useEffect, useRef, useState } from "preact/hooks";
import type { GameState, Review } from "../../src/games/protocol.ts";
import { chance, resultInWords, STEP_NAMES } from "../../src/play/words.ts";
import { Symbols } from "../card/symbols.tsx";
import { callGame } from "../game/api.ts";
import type { Game } from "../game/use-game.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { chanceFor, Graph, type Move } from "./graph.tsx";
import { Reasons } from "./reasons.tsx";

function Moves({ moves, state: { seat, seats } }: { moves: readonly Move[]; state: GameState }) {
  const [selected, setSelected] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.children[selected]?.scrollIntoView({ block: "nearest" }), [selected]);
  if (moves.length === 0) return <p class="muted">No move was made.</p>;
  return (
    <>
      <figure class="panel">
        <h3>Your chance to win, as the AI saw it</h3>
        <Graph moves={moves} seat={seat} selected={selected} onSelect={setSelected} />
      </figure>
      <ol ref={list} class="moves panel">
        {moves.map((move, index) => (
          <li
            key={index}
            class={move.seat === seat ? "mine" : "theirs"}
            aria-current={index === selected}
            onPointerDown={() => setSelected(index)}
          >
            <span class="muted">
              {move.turn === 0 ? "Opening hand" : `Turn ${move.turn}, ${STEP_NAMES[move.step]}`}
            </span>
            <b class="who">{seats[move.seat]?.name}</b>
            <span>
              <Symbols text={move.label} />
            </span>
            <b>{chance(chanceFor(seat, move))}</b>
            <Reasons
              reasons={move.reasons}
              alternatives={move.alternatives
                .slice(0, 3)
                .map((other) => ({ ...other, winProbability: chanceFor(seat, { ...move, ...other }) }))}
            />
          </li>
        ))}
      </ol>
    </>
  );
}

export function ReviewScreen({ game, onBack }: { game: Game; onBack(): void }) {
  const { value: review, fault } = useLoaded(() => callGame<Review>(game.ticket, "GET", "/review"));
  const { seat, seats, view } = game.state;
  const error = fault?.message ?? game.error;
  return (
    <main class="review">
      <header>
        <h1>{view.result && resultInWords(view.result, seat)}</h1>
        <p class="muted">
          {seats[seat]?.deck} against {seats[1 - seat]?.deck} ({seats[1 - seat]?.agent}), turn {view.turn}
        </p>
        <button type="button" onClick={onBack}>
          The final table
        </button>
        <button type="button" onClick={() => game.download("replay")}>
          Download the replay
        </button>
        <button type="button" class="primary" onClick={() => location.assign("#")}>
          New game
        </button>
      </header>
      {error && <p class="error">{error}</p>}
      {review && <Moves moves={review.moves} state={game.state} />}
    </main>
  );
}
