import { Icon, type IconName } from "../ui/icon.tsx";

/** Numbers from 0 to 1 that depend only on a name, so that a card always has the same picture. */
function noise(name: string): () => number {
  let state = [...name].reduce((hash, letter) => Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0), 7);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 8) / 2 ** 24;
  };
}

function ridge(next: () => number, top: number): string {
  const peaks = Array.from({ length: 8 }, (_, index) => `${(index * 100) / 7},${top + next() * 16}`);
  return `0,60 ${peaks.join(" ")} 100,60`;
}

/** A landscape in the card's colours, behind the emblems of what it is. */
export function Art({ name, emblems }: { name: string; emblems: readonly IconName[] }) {
  const next = noise(name);
  return (
    <span class="art" style={{ "--hue": `${Math.round(next() * 30 - 15)}deg` }}>
      <svg class="scenery" viewBox="0 0 100 60" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <circle cx={10 + next() * 80} cy={14 + next() * 10} r={5 + next() * 8} />
        {[20, 31, 42].map((top) => (
          <polygon key={top} points={ridge(next, top)} />
        ))}
      </svg>
      {emblems.map((emblem) => (
        <Icon key={emblem} name={emblem} />
      ))}
    </span>
  );
}
