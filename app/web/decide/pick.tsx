import type { GameView } from "stackwise/engine";
import { sidesOf, toggled } from "../../src/play/words.ts";
import { LooseCard } from "../table/loose-card.tsx";
import { digitFor, KeyButton } from "../ui/key-button.tsx";
import type { Answering, Asked, Controls } from "./controls.ts";
import { Done, isSingle } from "./selection.tsx";
import { Tray } from "./tray.tsx";

type Props = Answering & { decision: Asked<"pick"> };

const FATES: Record<string, string> = { scry: "to the bottom", surveil: "to the graveyard", pile: "first pile" };

export function pickControls(decision: Asked<"pick">, { draft: { picked }, revise, send }: Answering): Controls {
  const offered = new Set(decision.options.map(({ id }) => id));
  return {
    markOf: (id) => (picked.includes(id) ? "chosen" : offered.has(id) ? "offered" : undefined),
    click: (id) => (isSingle(decision) ? send({ pick: [id] }) : revise({ picked: toggled(picked, id, decision.max) })),
  };
}

const MOST_AS_THEY_LIE = 7;

/** A library by name, with no more copies of a card than can be chosen. */
function sifted(options: Asked<"pick">["options"], most: number) {
  const sorted = options.toSorted((a, b) => a.label.localeCompare(b.label));
  return sorted.filter(
    ({ label, zone, card }, at) =>
      zone !== "library" || !card || sorted[at - most]?.label !== label || sorted[at - most]?.zone !== zone,
  );
}

/** The options that do not lie on the table, such as those in a library. */
export function PickTray({ decision, draft: { picked }, view }: Props & { view: GameView }) {
  const [me, opponent] = sidesOf(view);
  const onTable = new Set(
    [me, opponent, me.hand, me.battlefield, opponent.battlefield, view.stack].flat().map(({ id }) => id),
  );
  const options = decision.options.filter(({ id }) => decision.ordered || !onTable.has(id));
  if (options.length === 0) return null;
  const isMixed = new Set(options.map(({ zone }) => zone)).size > 1;
  const tagOf = (id: string, zone: string | null) => {
    if (!picked.includes(id)) return isMixed ? (zone ?? undefined) : undefined;
    return decision.ordered ? String(picked.indexOf(id) + 1) : (FATES[decision.purpose] ?? "chosen");
  };
  return (
    <Tray title={decision.prompt}>
      {(options.length > MOST_AS_THEY_LIE && !decision.ordered ? sifted(options, decision.max) : options).map(
        ({ id, card, zone }) => (
          <LooseCard key={id} id={id} card={card} tag={tagOf(id, zone)} />
        ),
      )}
    </Tray>
  );
}

export function Pick({ decision, ...answering }: Props) {
  const { click, markOf } = pickControls(decision, answering);
  const players = decision.options.filter(({ zone }) => zone === null);
  return (
    <>
      <p class="muted">{decision.ordered ? "Choose them in order." : "Choose among what is lit."}</p>
      {players.length > 0 && (
        <div class="buttons">
          {players.map(({ id, label }, at) => (
            <KeyButton key={id} hotkey={digitFor(at)} pressed={markOf(id) === "chosen"} onClick={() => click(id)}>
              {label}
            </KeyButton>
          ))}
        </div>
      )}
      <Done decision={decision} picked={answering.draft.picked} onDone={(pick) => answering.send({ pick })} />
    </>
  );
}
