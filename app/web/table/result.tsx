import type { GameResult } from "stackwise/engine";
import type { GameState } from "../../src/games/protocol.ts";
import { resultInWords } from "../../src/play/words.ts";
import { KeyButton } from "../ui/key-button.tsx";

export function Result({ result, state, onReview }: { result: GameResult; state: GameState; onReview(): void }) {
  const conceder = state.conceded === null ? undefined : state.seats[state.conceded];
  return (
    <section class="result panel" role="alert">
      <h2>{resultInWords(result, state.seat)}</h2>
      {conceder && <p class="muted">{conceder.name} conceded.</p>}
      <div class="buttons">
        <KeyButton onClick={() => location.assign("#")}>New game</KeyButton>
        <KeyButton hotkey="R" primary onClick={onReview}>
          Review the game
        </KeyButton>
      </div>
    </section>
  );
}
