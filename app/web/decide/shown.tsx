import type { DecisionView } from "stackwise/engine";
import { LooseCard } from "../table/loose-card.tsx";
import { Tray } from "./tray.tsx";

/** The cards that a question is about, such as one that was looked at. */
export function ShownTray({ decision }: { decision: DecisionView }) {
  if (decision.shown.length === 0) return null;
  return (
    <Tray title={decision.prompt}>
      {decision.shown.map((card) => (
        <LooseCard key={card.id} id={card.id} card={card} />
      ))}
    </Tray>
  );
}
