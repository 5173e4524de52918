import type { ComponentChildren } from "preact";
import type { CardView } from "stackwise/engine";
import { classes } from "../ui/classes.ts";
import { useTable } from "./context.ts";

interface Props {
  /** Several for a pile, of which a click takes the last. */
  ids: readonly string[];
  label: string;
  card?: CardView | null;
  class: string;
  children: ComponentChildren;
}

/** Anything that can be pointed at: a card, a pile, a player or an entry of the stack. */
export function Thing({ ids, label, card, class: kind, children }: Props) {
  const { controls, hinted, zoom } = useTable();
  const id = ids.at(-1) ?? "";
  const mark = controls.markOf(id);
  const show = () => card && zoom(card);
  return (
    <button
      type="button"
      class={classes("thing", kind, mark, ids.some((each) => hinted.includes(each)) && "hinted")}
      data-ids={ids.join(" ")}
      aria-label={label}
      aria-pressed={mark && mark !== "offered"}
      onClick={() => mark && controls.click(id)}
      onPointerEnter={show}
      onFocus={show}
    >
      {children}
    </button>
  );
}
