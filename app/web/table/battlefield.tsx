import type { GameView } from "stackwise/engine";
import { type Pile, pilesOf, rowsOf } from "../../src/play/piles.ts";
import { useTable } from "./context.ts";
import type { Link } from "./links.ts";
import { Permanent } from "./permanent.tsx";

/** A tile with its margins, in ems of its own font. */
const TILE = { width: 16, height: 13.4 };
const ATTACHMENT_SHARE = 0.6;

/** The largest size at which the piles fit in the row, on up to four lines. */
function fontSize(piles: readonly Pile[]): string {
  const widths = piles.map(({ attachments }) => 1 + attachments.length * ATTACHMENT_SHARE);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const sizes = [1, 2, 3, 4].map((lines) => {
    const across = total / lines + (lines > 1 ? Math.max(1, ...widths) : 0);
    return `min(${100 / lines / TILE.height}cqh, ${100 / Math.max(1, across) / TILE.width}cqw)`;
  });
  return `max(${sizes.join(", ")})`;
}

function Row({ piles, name }: { piles: readonly Pile[]; name: string }) {
  return (
    <div class={`row ${name}`}>
      <div style={{ fontSize: fontSize(piles) }}>
        {piles.map(({ cards, attachments }) => (
          <div key={cards[0].id} class="pile">
            <Permanent cards={cards} />
            {attachments.map((card) => (
              <Permanent key={card.id} cards={[card]} attached />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

export function Battlefield({ view, seat, links }: { view: GameView; seat: number; links: readonly Link[] }) {
  const { controls } = useTable();
  const standing = (id: string) =>
    JSON.stringify([
      controls.markOf(id),
      links.flatMap(({ from, to, amount }) => (to === id ? [from, amount] : from === id ? to : [])),
    ]);
  const permanents = view.players.flatMap(({ battlefield }) => battlefield);
  const { front, back } = rowsOf(pilesOf(permanents, seat, standing));
  const isMine = seat === view.seat;
  return (
    <section class={isMine ? "side mine" : "side theirs"} aria-label={`${isMine ? "Your" : "Their"} battlefield`}>
      <Row name="front" piles={front} />
      <Row name="back" piles={back} />
    </section>
  );
}
