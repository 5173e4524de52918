import type { CardView } from "stackwise/engine";
import { notesOn, tokensOn } from "../../src/play/words.ts";
import { Tile } from "../card/face.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/icon.tsx";
import { useTable } from "./context.ts";
import { Doom } from "./doom.tsx";
import { Thing } from "./thing.tsx";

/** A permanent, or a pile of them that are alike. */
export function Permanent({ cards, attached }: { cards: readonly [CardView, ...CardView[]]; attached?: boolean }) {
  const { nameOf } = useTable();
  const [card] = cards;
  const notes = notesOn(card, nameOf);
  const { loyalty: _loyalty, defense: _defense, ...counters } = card.counters ?? {};
  const isAttacking = card.attacking !== undefined;
  const stats = card.power === undefined ? [] : [`${card.power}/${card.toughness}`];
  return (
    <Thing
      ids={cards.map(({ id }) => id)}
      card={card}
      label={[cards.length > 1 ? `${cards.length} ${card.name}` : card.name, ...stats, ...notes].join(", ")}
      class={classes(
        "card",
        attached && "attached",
        cards.length > 1 && "several",
        card.tapped && "tapped",
        card.phasedOut && "phased-out",
        isAttacking && "attacking",
      )}
    >
      <Tile card={card} />
      <span class="badges">
        {cards.length > 1 && <b class="count">×{cards.length}</b>}
        {isAttacking && (
          <b class="harm">
            <Icon name="sword" />
          </b>
        )}
        {card.blocking && (
          <b>
            <Icon name="shield" />
          </b>
        )}
        {card.tapped && !isAttacking && (
          <b>
            <Icon name="T" />
          </b>
        )}
        {notes.includes("summoning sick") && (
          <b>
            <Icon name="asleep" />
          </b>
        )}
        {card.damage && <b class="harm">−{card.damage}</b>}
        {tokensOn({ ...card, counters }).map((text) => (
          <b key={text} class="counter">
            {text}
          </b>
        ))}
      </span>
      <Doom fate={card.doomed} />
    </Thing>
  );
}
