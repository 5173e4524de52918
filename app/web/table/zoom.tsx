import type { CardView } from "stackwise/engine";
import { notesOn } from "../../src/play/words.ts";
import { Face } from "../card/face.tsx";
import { Symbols } from "../card/symbols.tsx";
import { useTable } from "./context.ts";

/** The card last pointed at, large, in a place where it hides nothing. */
export function Zoom({ card }: { card: CardView | null }) {
  const { nameOf } = useTable();
  if (card === null) return <aside class="zoom muted">Point at a card to read it</aside>;
  const { otherFace: other } = card;
  return (
    <aside class="zoom">
      <Face card={card} />
      <p class="muted">{notesOn(card, nameOf).join(" · ")}</p>
      {other && (
        <p class="other-face">
          <b>{other.name}</b>{" "}
          <Symbols text={[other.manaCost, other.typeLine, other.text, other.stats].filter(Boolean).join("\n")} />
        </p>
      )}
    </aside>
  );
}
