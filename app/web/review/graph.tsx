import type { Review } from "../../src/games/protocol.ts";
import { chance } from "../../src/play/words.ts";

export type Move = Review["moves"][number];

const [WIDTH, HEIGHT, LEFT, MARGIN] = [1000, 230, 44, 22];
const MOST_TURN_LABELS = 25;

export const chanceFor = (seat: number, move: Move) =>
  move.seat === seat ? move.winProbability : 1 - move.winProbability;

interface Props {
  moves: readonly Move[];
  seat: number;
  selected: number;
  onSelect(index: number): void;
}

/** A seat's chance to win, move by move. */
export function Graph({ moves, seat, selected, onSelect }: Props) {
  const gap = (WIDTH - LEFT - MARGIN) / Math.max(1, moves.length - 1);
  const x = (index: number) => LEFT + index * gap;
  const y = (probability: number) => MARGIN / 2 + (1 - probability) * (HEIGHT - 1.5 * MARGIN);
  const line = moves.map((move, index) => `${x(index)},${y(chanceFor(seat, move))}`).join(" ");
  const area = `${x(0)},${y(0.5)} ${line} ${x(moves.length - 1)},${y(0.5)}`;
  const every = Math.ceil((moves.at(-1)?.turn ?? 0) / MOST_TURN_LABELS) || 1;
  const point = ({ currentTarget, clientX }: PointerEvent & { currentTarget: Element }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const index = Math.round((((clientX - left) / width) * WIDTH - LEFT) / gap);
    if (moves[index]) onSelect(index);
  };
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Your chance to win, move by move"
      onPointerMove={point}
    >
      <linearGradient id="sides" gradientUnits="userSpaceOnUse" x2="0" y1={y(0.5) - 1} y2={y(0.5) + 1}>
        <stop class="ahead" offset="0" />
        <stop class="behind" offset="1" />
      </linearGradient>
      {[0, 0.5, 1].map((level) => (
        <g key={level}>
          <line x1={LEFT} x2={WIDTH - MARGIN} y1={y(level)} y2={y(level)} />
          <text x={LEFT - 8} y={y(level) + 4} text-anchor="end">
            {chance(level)}
          </text>
        </g>
      ))}
      {moves.map(
        ({ turn }, index) =>
          turn > (moves[index - 1]?.turn ?? 0) &&
          turn % every === 0 && (
            <text key={turn} x={x(index)} y={HEIGHT - 4} text-anchor="middle">
              {turn}
            </text>
          ),
      )}
      <text x={LEFT - 14} y={HEIGHT - 4} text-anchor="end">
        turn
      </text>
      <polygon points={area} fill="url(#sides)" />
      <polyline points={line} />
      <line class="cursor" x1={x(selected)} x2={x(selected)} y1={y(0)} y2={y(1)} />
      {moves.map((move, index) => (
        <circle
          key={index}
          class={move.seat === seat ? "mine" : "theirs"}
          cx={x(index)}
          cy={y(chanceFor(seat, move))}
          r={index === selected ? 6 : 2.5}
        />
      ))}
    </svg>
  );
}
