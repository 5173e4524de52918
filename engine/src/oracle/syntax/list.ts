import type { Alternative, Grammar } from "./grammar.ts";
import { phrase } from "./phrase.ts";
import type { Form } from "./template.ts";
import { SPENT } from "./tree.ts";

interface ListOptions {
  /** The template between items other than the last two. */
  between?: string;
  min?: number;
  /** Each item is itself a list, and they are joined. Printing tries the longest or the shortest stretches first. */
  joined?: "longest" | "shortest";
}

/** Items of one rule, with the template `last` before the last. Readings with fewer items are preferred. */
export function list<T>(
  item: string,
  last: string,
  { between = ",", min = 1, joined }: ListOptions = {},
): Alternative<T[]> {
  const [inner, final] = [phrase(between), phrase(between === "," ? `[,] (${last})` : last)];

  function printItems(grammar: Grammar, values: unknown[], form: Form): string[] | undefined {
    if (values.length === 0) return [];
    const sizes = joined ? values.map((_, index) => index + 1) : [1];
    for (const size of joined === "longest" ? sizes.reverse() : sizes) {
      const text = grammar.print(item, joined ? values.slice(0, size) : values[0], form);
      if (text === undefined) continue;
      const others = printItems(grammar, values.slice(size), form);
      return others && [text, ...others];
    }
    return undefined;
  }

  return {
    starts: (grammar) => grammar.startsOf(grammar.rule(item)),
    read(input, at, form, found) {
      const rule = input.grammar.rule(item);
      // `closed` lists end with their next item, and `open` ones go on after it.
      let pending = [{ values: [] as unknown[], at, open: true, closed: true }];
      for (let count = 1; pending.length > 0; count++) {
        const longer: typeof pending = [];
        for (const start of pending) {
          for (const { value, end } of input.read(rule, start.at, form)) {
            const values = joined ? start.values.concat(value) : [...start.values, value];
            if (start.closed && count >= min) found(values, end);
            if (!start.open) continue;
            inner.read(input, end, form, (_, at) => longer.push({ values, at, open: true, closed: false }));
            const ends = new Set<number>();
            final.read(input, end, form, (_, at) => ends.add(at));
            for (const at of ends) longer.push({ values, at, open: false, closed: true });
          }
        }
        pending = longer;
      }
    },
    print(grammar, value, form, then) {
      const items = Array.isArray(value) && value.length >= min ? printItems(grammar, value, form) : undefined;
      if (!items) return false;
      let text = items[0] ?? "";
      items.slice(1).forEach((next, index) => {
        const isLast = index === items.length - 2;
        const comma = isLast && index > 0 && between === "," ? "," : "";
        (isLast ? final : inner).print(grammar, SPENT, form, (words) => {
          text += ` ${comma} ${words} ${next}`;
          return true;
        });
      });
      return then(text, SPENT);
    },
  };
}
