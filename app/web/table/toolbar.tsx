import { useState } from "preact/hooks";
import { isCurrent } from "../decide/hint.tsx";
import type { Game } from "../game/use-game.ts";
import { Dialog } from "../ui/dialog.tsx";
import { KeyButton } from "../ui/key-button.tsx";

const SWITCHES = [
  ["watch", "Show the opponent's moves", "Pause on each of their spells, even if you cannot respond."],
  ["holdPriority", "Hold priority", "Respond to your own spells and abilities."],
  ["manualMana", "Pay mana by hand", "Tap lands yourself, and choose how to pay."],
  ["fullControl", "Full control", "Stop at every priority."],
] as const;

function Menu({ game, onClose }: { game: Game; onClose(): void }) {
  const [isConceding, setConceding] = useState(false);
  const { preferences, view } = game.state;
  const andClose = (act: () => void) => () => {
    act();
    onClose();
  };
  return (
    <Dialog title="Options" onClose={onClose}>
      <div class="menu">
        {SWITCHES.map(([name, label, meaning]) => (
          <label key={name}>
            <input
              type="checkbox"
              defaultChecked={preferences[name]}
              onChange={(event) => game.prefer({ [name]: event.currentTarget.checked })}
            />{" "}
            {label}
            <span class="muted">{meaning}</span>
          </label>
        ))}
        <p class="muted">
          The bars above and below each step set stops in the opponent's turn and in yours. The arrow keys move among
          the lit cards, Enter chooses one, and each button shows its key.
        </p>
        <KeyButton onClick={andClose(() => game.download("scenario"))}>Download this moment as a scenario</KeyButton>
        <div class="buttons">
          <KeyButton onClick={() => location.assign("#")}>New game</KeyButton>
          <KeyButton
            primary={isConceding}
            disabled={view.result !== null}
            onClick={isConceding ? andClose(game.concede) : () => setConceding(true)}
          >
            {isConceding ? "Really concede" : "Concede"}
          </KeyButton>
        </div>
      </div>
    </Dialog>
  );
}

export function Toolbar({ game }: { game: Game }) {
  const [isOpen, setOpen] = useState(false);
  const { canUndo, decision } = game.state;
  return (
    <div class="buttons">
      <KeyButton hotkey="U" disabled={!canUndo} onClick={game.undo}>
        Undo
      </KeyButton>
      <KeyButton hotkey="H" disabled={decision === null || isCurrent(game)} onClick={game.askForHint}>
        Hint
      </KeyButton>
      <KeyButton hotkey="O" onClick={() => setOpen(true)}>
        Options
      </KeyButton>
      {isOpen && <Menu game={game} onClose={() => setOpen(false)} />}
    </div>
  );
}
