import type { GameView } from "stackwise/engine";
import type { GameState } from "../../src/games/protocol.ts";
import { distinctMoves, sidesOf } from "../../src/play/words.ts";
import { Symbols } from "../card/symbols.tsx";
import type { Game } from "../game/use-game.ts";
import { digitFor, KeyButton } from "../ui/key-button.tsx";
import type { Answering, Asked, Controls } from "./controls.ts";

/** The player can do nothing, and is only shown what the opponent has done. */
export const isGlance = ({ decision, preferences, view }: GameState) =>
  decision?.kind === "priority" &&
  decision.moves.length === 0 &&
  !preferences.fullControl &&
  sidesOf(view)[0].mana === "";

const movesOf = ({ moves, manaMoves }: Asked<"priority">, { preferences }: GameState) =>
  preferences.manualMana ? [...moves, ...manaMoves] : moves;

export function priorityControls(decision: Asked<"priority">, answering: Answering, state: GameState): Controls {
  const { draft, revise, send } = answering;
  const movesWith = (id: string) => movesOf(decision, state).filter(({ object }) => object === id);
  return {
    markOf: (id) => (id === draft.held ? "held" : movesWith(id).length > 0 ? "offered" : undefined),
    click(id) {
      const [first, second] = movesWith(id);
      if (first && !second) send({ move: first.id });
      else revise({ held: id === draft.held ? null : id });
    },
  };
}

function passLabel({ stack, step, active, seat }: GameView): string {
  if (stack.length > 0) return "Resolve";
  if (active !== seat) return step === "end" ? "My turn" : "Pass";
  return step === "main2" || step === "end" ? "End turn" : "Next";
}

export function Priority({
  decision,
  draft,
  revise,
  send,
  game,
}: Answering & { decision: Asked<"priority">; game: Game }) {
  const { state } = game;
  const pass = () => send({ move: "pass" });
  const listed = draft.held ? movesOf(decision, state).filter(({ object }) => object === draft.held) : decision.moves;
  return (
    <>
      {listed.length > 0 && (
        <div class="choices">
          {distinctMoves(listed).map(({ id, label }, at) => (
            <KeyButton key={id} hotkey={digitFor(at)} onClick={() => send({ move: id })}>
              <Symbols text={label} />
            </KeyButton>
          ))}
        </div>
      )}
      {isGlance(state) && <div class="glance" onAnimationEnd={game.passUnasked} />}
      {draft.held ? (
        <KeyButton hotkey="Esc" onClick={() => revise({ held: null })}>
          Back
        </KeyButton>
      ) : (
        <div class="buttons">
          <KeyButton hotkey="E" onClick={() => game.answer({ move: "pass" }, { passUntil: "endOfTurn" })}>
            Skip stops
          </KeyButton>
          <KeyButton hotkey="Space" primary onClick={pass}>
            {passLabel(state.view)}
          </KeyButton>
        </div>
      )}
    </>
  );
}
