import type { ComponentChildren } from "preact";
import { classes } from "./classes.ts";

interface Props {
  /** As it is shown: `U`, `1`, `Space` or `Esc`. */
  hotkey?: string | undefined;
  primary?: boolean;
  pressed?: boolean | undefined;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A button that `useKeys` presses when its key is. */
export function KeyButton({ hotkey, primary, pressed, disabled, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={classes(primary && "primary")}
      data-key={hotkey?.toLowerCase()}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <span>{children}</span>
      {hotkey && <kbd>{hotkey}</kbd>}
    </button>
  );
}

/** The first nine of a list have a digit. */
export const digitFor = (index: number) => (index < 9 ? String(index + 1) : undefined);
