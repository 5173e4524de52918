import { useState } from "preact/hooks";
import { toggled } from "../../src/play/words.ts";
import { Symbols } from "../card/symbols.tsx";
import { digitFor, KeyButton } from "../ui/key-button.tsx";
import type { Answering, Asked } from "./controls.ts";
import { Done, isSingle } from "./selection.tsx";

const MOST_UNFILTERED = 12;
const MOST_SHOWN = 100;

export function Option({ decision, send }: Answering & { decision: Asked<"option"> }) {
  const { options, allowed, ordered, max } = decision;
  const [picked, setPicked] = useState<number[]>([]);
  const [filter, setFilter] = useState("");
  const takesName = decision.purpose === "name";
  const typedName = takesName ? filter.trim() : "";
  const isLong = takesName || options.length > MOST_UNFILTERED;
  const position = (label: string) => label.toLowerCase().indexOf(filter.trim().toLowerCase());
  const matching = options
    .filter(({ label }) => position(label) >= 0)
    .sort((a, b) => Math.sign(position(a.label)) - Math.sign(position(b.label)));
  const choose = (id: number) => (isSingle(decision) ? send({ option: [id] }) : setPicked(toggled(picked, id, max)));
  const isAllowed = allowed?.some((set) => set.length === picked.length && set.every((id) => picked.includes(id)));
  return (
    <>
      {isLong && (
        <input
          type="search"
          aria-label={takesName ? "Card name" : "Filter the options"}
          placeholder={takesName ? "Type any card name" : `Search ${options.length} options`}
          ref={(input) => void (filter === "" && input?.focus())}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
          onKeyDown={(event) =>
            event.key === "Enter" && (matching[0] ? choose(matching[0].id) : typedName && send({ name: typedName }))
          }
        />
      )}
      <div class="choices">
        {matching.slice(0, MOST_SHOWN).map(({ id, label }, at) => (
          <KeyButton
            key={id}
            hotkey={isLong ? undefined : digitFor(at)}
            pressed={picked.includes(id)}
            disabled={allowed?.every((set) => !set.includes(id))}
            onClick={() => choose(id)}
          >
            {ordered && picked.includes(id) && <b>{picked.indexOf(id) + 1}. </b>}
            <Symbols text={label} />
          </KeyButton>
        ))}
        {matching.length > MOST_SHOWN && <p class="muted">and {matching.length - MOST_SHOWN} more</p>}
        {typedName && <KeyButton onClick={() => send({ name: typedName })}>Name “{typedName}”</KeyButton>}
        {matching.length === 0 && !takesName && <p class="muted">Nothing matches.</p>}
      </div>
      <Done decision={decision} picked={picked} isAllowed={isAllowed} onDone={(option) => send({ option })} />
    </>
  );
}
