import { useState } from "preact/hooks";
import { KeyButton } from "../ui/key-button.tsx";
import type { Answering, Asked } from "./controls.ts";

const MOST_BUTTONS = 16;

export function NumberChoice({ decision: { min, max, allowed }, send }: Answering & { decision: Asked<"number"> }) {
  const [typed, setTyped] = useState(String(min));
  const few = max - min < MOST_BUTTONS ? Array.from({ length: max - min + 1 }, (_, at) => min + at) : null;
  const numbers = allowed ?? few;
  if (numbers !== null) {
    return (
      <div class="buttons numbers">
        {numbers.map((number) => (
          <KeyButton key={number} hotkey={number < 10 ? String(number) : undefined} onClick={() => send({ number })}>
            {number}
          </KeyButton>
        ))}
      </div>
    );
  }
  return (
    <form
      class="buttons"
      onSubmit={(event) => {
        event.preventDefault();
        send({ number: Number(typed) });
      }}
    >
      <input
        type="number"
        aria-label={`A number from ${min} to ${max}`}
        ref={(input) => input?.focus()}
        required
        min={min}
        max={max}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        Choose
      </button>
    </form>
  );
}
