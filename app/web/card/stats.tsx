import type { CardView, FaceView } from "stackwise/engine";

function Stat({ now, printed }: { now: number; printed: string | undefined }) {
  const change = now - Number(printed);
  return <span class={change > 0 ? "raised" : change < 0 ? "lowered" : undefined}>{now}</span>;
}

/** The corner of a card: power and toughness as they are now, or loyalty or defense. */
export function Stats({ card }: { card: FaceView & Partial<CardView> }) {
  const { power, toughness, stats, counters } = card;
  if (power !== undefined && toughness !== undefined) {
    const [printedPower, printedToughness] = stats?.split("/") ?? [];
    return (
      <span class="stats">
        <Stat now={power} printed={printedPower} />/<Stat now={toughness} printed={printedToughness} />
      </span>
    );
  }
  if (stats === null) return null;
  if (stats.includes("/")) return <span class="stats">{stats}</span>;
  return <span class="stats loyalty">{counters?.loyalty ?? counters?.defense ?? stats}</span>;
}
