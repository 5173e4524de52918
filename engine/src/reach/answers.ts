import { type Answer, type Decision, NO, YES } from "../choice/decision.ts";

/** Lists the answers to a decision, or gives up once it has found more than `most`. Null for a kind that it can't list. */
export function answersTo(decision: Decision, most: number): readonly Answer[] | null {
  switch (decision.kind) {
    case "confirm":
      return decision.purpose === "unless" ? [NO, YES] : [YES, NO];
    case "number":
      return decision.allowed?.map((number) => [number]) ?? numbers(decision.min, decision.max, most);
    case "pick":
      return selections(decision.options, decision.min, decision.max, false, most);
    case "option": {
      const ids = decision.options.map(({ id }) => id);
      return decision.allowed ?? selections(ids, decision.min, decision.max, decision.purpose === "triggerOrder", most);
    }
    default:
      return null;
  }
}

export const numbers = (min: number, max: number, most: number): Answer[] | null =>
  max - min >= most ? null : Array.from({ length: max - min + 1 }, (_, index) => [min + index]);

/** The largest first. */
function selections(options: readonly number[], min: number, max: number, isOrdered: boolean, most: number): Answer[] {
  const found: Answer[] = [];
  const extend = (chosen: Answer, size: number, from: number): void => {
    if (chosen.length === size) found.push(chosen);
    const last = isOrdered ? options.length - 1 : options.length - size + chosen.length;
    for (let index = from; index <= last && chosen.length < size && found.length <= most; index++) {
      const option = options[index] as number;
      if (!chosen.includes(option)) extend([...chosen, option], size, isOrdered ? 0 : index + 1);
    }
  };
  for (let size = max; size >= min && found.length <= most; size--) extend([], size, 0);
  return found;
}
