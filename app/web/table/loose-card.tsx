import type { CardView } from "stackwise/engine";
import { Face, HIDDEN_FACE } from "../card/face.tsx";
import { Thing } from "./thing.tsx";

/** A whole card off the battlefield, with a word on where it is or what has been chosen for it. */
export function LooseCard({ id, card, tag }: { id: string; card: CardView | null; tag?: string | undefined }) {
  const face = card ?? HIDDEN_FACE;
  return (
    <Thing ids={[id]} card={card} label={tag ? `${face.name}, ${tag}` : face.name} class="card">
      <Face card={face} />
      {tag && <span class="tag">{tag}</span>}
    </Thing>
  );
}
