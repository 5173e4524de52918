import { useState } from "preact/hooks";
import type { CardView, PlayerView } from "stackwise/engine";
import { cardsOf, namesIn, sidesOf } from "../../src/play/words.ts";
import { HintBox, hintedIn } from "../decide/hint.tsx";
import { PickTray } from "../decide/pick.tsx";
import { Prompt } from "../decide/prompt.tsx";
import { ShownTray } from "../decide/shown.tsx";
import { controlsFor, useAnswering } from "../decide/use-answering.ts";
import type { Game } from "../game/use-game.ts";
import { useKeys } from "../ui/use-keys.ts";
import { Arrows } from "./arrows.tsx";
import { Battlefield } from "./battlefield.tsx";
import { TableContext } from "./context.ts";
import { Hand } from "./hand.tsx";
import { linksIn } from "./links.ts";
import { Log } from "./log.tsx";
import { Phases } from "./phases.tsx";
import { Player } from "./player.tsx";
import { Result } from "./result.tsx";
import { Stack } from "./stack.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Zoom } from "./zoom.tsx";

/** The card that was pointed at, as it is now, unless a newer question or spell has a card of its own to show. */
function useZoom({ state: { view, decision, decisionNumber } }: Game) {
  const [pointed, setPointed] = useState<{ card: CardView; decisionNumber: number }>();
  const topical = decision?.source ?? view.stack[0]?.card;
  const current = pointed && (cardsOf(view).find(({ id }) => id === pointed.card.id) ?? pointed.card);
  const zoomed = pointed?.decisionNumber === decisionNumber ? current : (topical ?? current);
  return [zoomed ?? null, (card: CardView) => setPointed({ card, decisionNumber })] as const;
}

export function Table({ game, onReview }: { game: Game; onReview(): void }) {
  useKeys();
  const { state, error } = game;
  const { view, decision, decisionNumber } = state;
  const [me, opponent] = sidesOf(view);
  const [zoomed, zoom] = useZoom(game);
  const answering = useAnswering(game);
  const controls = controlsFor(state, answering);
  const links = [...linksIn(state), ...(controls.links ?? [])];
  const player = (each: PlayerView) => {
    const { agent, deck } = state.seats[each.seat] ?? {};
    return <Player player={each} detail={agent ?? deck ?? ""} isActive={view.active === each.seat} />;
  };
  return (
    <TableContext.Provider value={{ controls, zoom, hinted: hintedIn(game), nameOf: namesIn(view) }}>
      <main class="table">
        <div class="rail">
          {player(opponent)}
          <Zoom card={zoomed} />
          <HintBox game={game} />
          {player(me)}
        </div>
        <div class={view.turn === 0 ? "board opening" : "board"}>
          {decision?.kind === "pick" && (
            <PickTray key={decisionNumber} decision={decision} view={view} {...answering} />
          )}
          {decision && <ShownTray key={`shown ${decisionNumber}`} decision={decision} />}
          <Battlefield view={view} seat={opponent.seat} links={links} />
          <Phases game={game} />
          <Battlefield view={view} seat={me.seat} links={links} />
          <Hand view={view} decision={decision} />
          {view.result && <Result result={view.result} state={state} onReview={onReview} />}
        </div>
        <div class="sidebar">
          <Toolbar game={game} />
          <Stack entries={view.stack} />
          <Log events={state.events} />
          {error && (
            <p class="error" role="alert">
              {error}
            </p>
          )}
          {view.result === null && <Prompt game={game} answering={answering} />}
        </div>
        <Arrows links={links} />
      </main>
    </TableContext.Provider>
  );
}
