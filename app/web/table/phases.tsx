import type { GameView } from "stackwise/engine";
import { STEP_NAMES, toggled } from "../../src/play/words.ts";
import type { Game } from "../game/use-game.ts";

type Step = GameView["step"];

/** Shown only while the game is in them. */
const RARE: readonly Step[] = ["untap", "firstStrikeDamage", "cleanup"];

function Stop({ game, step, side }: { game: Game; step: Step; side: "own" | "theirs" }) {
  const { stops } = game.state.preferences;
  const label = `Stop in ${side === "own" ? "your" : "the opponent's"} turn: ${STEP_NAMES[step]}`;
  return (
    <button
      type="button"
      class="stop"
      title={label}
      aria-label={label}
      aria-pressed={stops[side].includes(step)}
      onClick={() => game.prefer({ stops: { ...stops, [side]: toggled(stops[side], step) } })}
    />
  );
}

/** The steps of the turn, each with a stop on the opponent's side and one on the player's. */
export function Phases({ game }: { game: Game }) {
  const { turn, step: now, active, seat } = game.state.view;
  const steps = (Object.keys(STEP_NAMES) as Step[]).filter(
    (step) => !RARE.includes(step) || (step === now && turn > 0),
  );
  const isMine = active === seat;
  return (
    <nav class={isMine ? "phases mine" : "phases theirs"} aria-label="Steps and stops">
      <b class="turn">
        {turn === 0 ? (isMine ? "You start" : "They start") : `Turn ${turn}, ${isMine ? "yours" : "theirs"}`}
      </b>
      {steps.map((step) => (
        <div key={step} class="phase" aria-current={step === now && turn > 0 ? "step" : undefined}>
          <Stop game={game} step={step} side="theirs" />
          <span>{STEP_NAMES[step]}</span>
          <Stop game={game} step={step} side="own" />
        </div>
      ))}
    </nav>
  );
}
