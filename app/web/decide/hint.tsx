import type { Reply } from "stackwise/engine";
import type { Hint } from "../../src/games/protocol.ts";
import { chance } from "../../src/play/words.ts";
import { Symbols } from "../card/symbols.tsx";
import type { Game } from "../game/use-game.ts";
import { Reasons } from "../review/reasons.tsx";
import { KeyButton } from "../ui/key-button.tsx";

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

export function HintBox({ hint, onTake }: { hint: Hint | "thinking"; onTake(answer: Reply): void }) {
  const [best, ...others] = hint === "thinking" ? [] : hint.candidates;
  if (best === undefined) return <p class="hint muted">Thinking…</p>;
  return (
    <section class="hint" role="status">
      <h3>Hint · {chance(best.winProbability)} to win</h3>
      <b>
        <Symbols text={best.label} />
      </b>
      <Reasons reasons={best.reasons} alternatives={others.slice(0, 2)} />
      <KeyButton hotkey="G" onClick={() => onTake(best.answer)}>
        Go with it
      </KeyButton>
    </section>
  );
}
