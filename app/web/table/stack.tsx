import type { Instruction, StackEntryView } from "stackwise/engine";
import { reachInWords, stepsOf } from "../../src/play/words.ts";
import { HIDDEN_FACE } from "../card/face.tsx";
import { frameOf } from "../card/look.ts";
import { Symbols } from "../card/symbols.tsx";
import { classes } from "../ui/classes.ts";
import { useTable } from "./context.ts";
import { Doom } from "./doom.tsx";
import { stepId, toneOf } from "./links.ts";
import { Thing } from "./thing.tsx";

/** Such as a branch that will not be taken. */
const isIdle = ({ certainty, actsOn, created }: Instruction) => certainty === "exact" && actsOn.length + created === 0;

function Entry({ entry }: { entry: StackEntryView }) {
  const { nameOf } = useTable();
  const { id, name, card, kind, x, paid } = entry;
  const steps = stepsOf(entry.instructions);
  const notes = [nameOf(`player${entry.controller}`), entry.resolving && "resolving", x > 0 && `X = ${x}`, ...paid];
  return (
    <li style={frameOf(card ?? HIDDEN_FACE)}>
      <Thing ids={[id]} card={card} label={`${name}, on the stack`} class="entry">
        <span class="title">
          <b>{name}</b>
          <span>{kind === "spell" && <Symbols text={card?.manaCost ?? ""} />}</span>
        </span>
        <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
        {steps.length === 0 && (
          <span class="step">
            <Symbols text={entry.text || (card?.typeLine ?? "")} />
          </span>
        )}
        {steps.map((step, index) => (
          <span
            key={index}
            class={classes("step", toneOf(step), isIdle(step) && "idle")}
            data-ids={stepId(entry, index)}
          >
            <Symbols text={step.text} />
            <b>{reachInWords(step, nameOf)}</b>
          </span>
        ))}
        <Doom fate={entry.doomed} />
      </Thing>
    </li>
  );
}

export function Stack({ entries }: { entries: readonly StackEntryView[] }) {
  if (entries.length === 0) return null;
  return (
    <section class="stack">
      <h3>Stack, top first</h3>
      <ol>
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
    </section>
  );
}
