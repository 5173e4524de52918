import type { CardView, FaceView } from "stackwise/engine";
import { Art } from "./art.tsx";
import { emblemsOf, frameOf, nameScale, textScale } from "./look.ts";
import { Stats } from "./stats.tsx";
import { Symbols } from "./symbols.tsx";

/** What stands for a card that the player must choose without seeing it. */
export const HIDDEN_FACE: FaceView = {
  name: "Hidden card",
  manaCost: "",
  typeLine: "",
  text: "",
  colors: [],
  stats: null,
};

function Name({ card, cost }: { card: FaceView; cost: string }) {
  return (
    <span class="name" style={{ fontSize: `${nameScale(card, cost)}em` }}>
      {card.name}
    </span>
  );
}

/** A whole card, drawn from its data. */
export function Face({ card }: { card: FaceView }) {
  return (
    <span class="face" style={{ ...frameOf(card), "--text-scale": textScale(card) }}>
      <span class="title">
        <Name card={card} cost={card.manaCost} />
        <span class="cost">
          <Symbols text={card.manaCost} />
        </span>
      </span>
      <Art name={card.name} emblems={emblemsOf(card)} />
      <span class="type-line">{card.typeLine}</span>
      <span class="rules">
        {card.text.split("\n").map((line, index) => (
          <span key={index}>
            <Symbols text={line} />
          </span>
        ))}
      </span>
      <Stats card={card} />
    </span>
  );
}

/** A card cut down for the battlefield. */
export function Tile({ card }: { card: CardView }) {
  return (
    <span class="face tile" style={frameOf(card)}>
      <span class="title">
        <Name card={card} cost="" />
      </span>
      <Art name={card.name} emblems={emblemsOf(card)} />
      <span class="keywords">
        {card.power !== undefined && card.keywords.map((keyword) => <span key={keyword}>{keyword}</span>)}
      </span>
      <Stats card={card} />
    </span>
  );
}
