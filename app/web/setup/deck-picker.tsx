import { useState } from "preact/hooks";
import type { ServiceOptions } from "../../src/server/protocol.ts";
import { Art } from "../card/art.tsx";
import { Face, HIDDEN_FACE } from "../card/face.tsx";
import { frameOf } from "../card/look.ts";
import { Symbols } from "../card/symbols.tsx";
import { isIconName } from "../ui/icon.tsx";
import { PastedDeck } from "./pasted-deck.tsx";

type Deck = ServiceOptions["decks"][number];

/** A bundled deck's name, or null for `text`, which is kept either way. */
export interface DeckChoice {
  readonly name: string | null;
  readonly text: string;
}

function DeckList({ deck: { cards, description } }: { deck: Deck }) {
  const [shown, setShown] = useState(cards[0]);
  return (
    <div class="deck-list">
      <div>
        <p class="muted">{description}</p>
        <ul>
          {cards.map((card) => (
            <li key={card.name} onPointerEnter={() => setShown(card)}>
              <span class="muted">{card.count}</span>
              <span>{card.name}</span>
              <Symbols text={card.manaCost} />
            </li>
          ))}
        </ul>
      </div>
      {shown && <Face card={shown} />}
    </div>
  );
}

interface Props {
  label: string;
  decks: readonly Deck[];
  choice: DeckChoice;
  onChoice(choice: DeckChoice): void;
}

export function DeckPicker({ label, decks, choice, onChoice }: Props) {
  const chosen = decks.find(({ name }) => name === choice.name);
  return (
    <fieldset class="panel">
      <legend>{label}</legend>
      <div class="deck-boxes">
        {[...decks, undefined].map((deck) => (
          <label key={deck?.name} class="choice" style={frameOf({ ...HIDDEN_FACE, colors: deck?.colors ?? [] })}>
            <input
              type="radio"
              name={label}
              checked={deck === chosen}
              onChange={() => onChoice({ ...choice, name: deck?.name ?? null })}
            />
            <Art name={deck?.name ?? ""} emblems={deck?.colors.filter(isIconName) ?? ["library"]} />
            {deck?.name ?? "paste"}
          </label>
        ))}
      </div>
      {chosen ? (
        <DeckList key={chosen.name} deck={chosen} />
      ) : (
        <PastedDeck label={label} text={choice.text} onText={(text) => onChoice({ name: null, text })} />
      )}
    </fieldset>
  );
}
