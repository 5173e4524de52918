import { KeyButton } from "../ui/key-button.tsx";
import type { Asked } from "./controls.ts";

type Selecting = Asked<"pick" | "option">;

/** One click answers it. */
export const isSingle = ({ min, max, ordered }: Selecting) => min === 1 && max === 1 && !ordered;

interface Props<Id> {
  decision: Selecting & { options: readonly { id: Id }[] };
  picked: readonly Id[];
  isAllowed?: boolean;
  onDone(ids: Id[]): void;
}

/** The button that ends a choice of several. In an order, what was not picked follows as it stands. */
export function Done<Id>({ decision, picked, isAllowed = true, onDone }: Props<Id>) {
  const { min, max, ordered } = decision;
  if (isSingle(decision)) return null;
  const options: readonly { id: Id }[] = decision.options;
  const answer = [...new Set([...picked, ...(ordered ? options.map(({ id }) => id) : [])])];
  const count = picked.length === 0 && min === 0 ? "None" : `Done (${picked.length} of ${max})`;
  return (
    <KeyButton hotkey="Space" primary disabled={answer.length < min || !isAllowed} onClick={() => onDone(answer)}>
      {ordered ? (picked.length === 0 ? "Keep this order" : "Use this order") : count}
    </KeyButton>
  );
}
