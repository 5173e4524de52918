import { chance } from "../../src/play/words.ts";
import { Symbols } from "../card/symbols.tsx";
import type { Game } from "../game/use-game.ts";
import { Reasons } from "../review/reasons.tsx";
import { KeyButton } from "../ui/key-button.tsx";

/** The hint is about this very question, and not the move that led to it. */
export const isCurrent = ({ hint, state }: Game) => hint === "thinking" || hint?.decision === state.decisionNumber;

/** The things on the table that the hinted answer would use. */
export function hintedIn({ hint, state: { decision } }: Game): string[] {
  const reply = hint === "thinking" ? undefined : hint?.candidates[0]?.answer;
  if (reply === undefined) return [];
  if ("attack" in reply) return reply.attack.map(({ attacker }) => attacker);
  if ("block" in reply) return reply.block.map(({ blocker }) => blocker);
  if ("pick" in reply) return reply.pick;
  const moves = decision?.kind === "priority" ? decision.moves : [];
  return moves.flatMap(({ id, object }) => ("move" in reply && reply.move === id ? object : []));
}

export function HintBox({ game }: { game: Game }) {
  const { hint } = game;
  if (hint === null) return null;
  const [best, ...others] = hint === "thinking" ? [] : hint.candidates;
  if (best === undefined) return <p class="hint muted">Thinking…</p>;
  return (
    <section class="hint" role="status">
      <h3>Hint · {chance(best.winProbability)} to win</h3>
      <b>
        <Symbols text={best.label} />
      </b>
      <Reasons reasons={best.reasons} alternatives={others.slice(0, 1)} />
      {isCurrent(game) && (
        <KeyButton hotkey="G" onClick={() => game.answer(best.answer)}>
          Go with it
        </KeyButton>
      )}
    </section>
  );
}
