import { useEffect } from "preact/hooks";

const KEY_NAMES: Record<string, string> = { " ": "space", Escape: "esc" };
const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveFocus(direction: number): void {
  const things = [...document.querySelectorAll<HTMLElement>(".thing[aria-pressed], .choices button:enabled")];
  const at = things.indexOf(document.activeElement as HTMLElement);
  things.at(at < 0 && direction < 0 ? -1 : (at + direction) % things.length)?.focus();
}

function onKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("input, textarea, select") && event.key !== "Escape";
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const direction = DIRECTIONS[event.key];
  const name = KEY_NAMES[event.key] ?? event.key.toLowerCase();
  const button = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(name)}"]`);
  if (direction === undefined && button === null) return;
  event.preventDefault();
  if (event.type !== "keydown") return;
  if (direction !== undefined) moveFocus(direction);
  // A key held down would pass through whole turns.
  else if (!event.repeat) button?.click();
}

/** Keys press the buttons that show them, and the arrows walk among the things that can be chosen. */
export function useKeys(): void {
  useEffect(() => {
    const listening = new AbortController();
    // Space presses the focused button as it comes up, unless that too is prevented.
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
