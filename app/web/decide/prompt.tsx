import type { DecisionView } from "stackwise/engine";
import type { GameState } from "../../src/games/protocol.ts";
import { Symbols } from "../card/symbols.tsx";
import type { Game } from "../game/use-game.ts";
import { KeyButton } from "../ui/key-button.tsx";
import { Attack } from "./attack.tsx";
import { Block } from "./block.tsx";
import { Confirm } from "./confirm.tsx";
import type { Answering } from "./controls.ts";
import { Divide } from "./divide.tsx";
import { NumberChoice } from "./number.tsx";
import { Option } from "./option.tsx";
import { Pick } from "./pick.tsx";
import { isGlance, Priority } from "./priority.tsx";

interface Props {
  game: Game;
  answering: Answering;
}

function Answers({ decision, game, answering }: Props & { decision: DecisionView }) {
  switch (decision.kind) {
    case "priority":
      return <Priority decision={decision} game={game} {...answering} />;
    case "attack":
      return <Attack decision={decision} {...answering} />;
    case "block":
      return <Block {...answering} />;
    case "pick":
      return <Pick decision={decision} {...answering} />;
    case "option":
      return <Option decision={decision} {...answering} />;
    case "confirm":
      return <Confirm decision={decision} {...answering} />;
    case "number":
      return <NumberChoice decision={decision} {...answering} />;
    case "divide":
      return <Divide decision={decision} {...answering} />;
  }
}

function heading(state: GameState): string {
  if (state.decision === null) return "The opponent is thinking…";
  if (!isGlance(state)) return state.decision.prompt;
  const [top] = state.view.stack;
  return top ? `${top.name} is about to resolve` : "The blocks are set";
}

/** The question that the game is asking, and the means to answer it. */
export function Prompt({ game, answering }: Props) {
  const { decision, decisionNumber, casting, canUndo } = game.state;
  return (
    <section class="prompt" aria-busy={decision === null || game.isBusy} data-kind={decision?.kind}>
      <h2 aria-live="polite">
        <Symbols text={heading(game.state)} />
      </h2>
      {decision && <Answers key={decisionNumber} decision={decision} game={game} answering={answering} />}
      {casting && canUndo && (
        <KeyButton hotkey="Esc" onClick={game.undo}>
          Cancel
        </KeyButton>
      )}
    </section>
  );
}
