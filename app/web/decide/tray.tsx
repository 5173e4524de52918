import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Symbols } from "../card/symbols.tsx";
import { KeyButton } from "../ui/key-button.tsx";

/** Cards laid out over the battlefield, which can be put aside for a look at it. */
export function Tray({ title, children }: { title: string; children: ComponentChildren }) {
  const [isShown, setShown] = useState(true);
  return (
    <section class={isShown ? "tray panel" : "tray panel aside"}>
      <header>
        <h2>
          <Symbols text={title} />
        </h2>
        <KeyButton hotkey="B" onClick={() => setShown(!isShown)}>
          {isShown ? "See the battlefield" : "See the cards"}
        </KeyButton>
      </header>
      {isShown && <div class="cards">{children}</div>}
    </section>
  );
}
