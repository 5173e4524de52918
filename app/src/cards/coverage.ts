import type { CardLibrary } from "stackwise/engine";

export interface Coverage {
  total: number;
  supported: number;
  /** Every card that cannot be played. An unknown name has the clause "unknown card". */
  unsupported: { name: string; clause: string }[];
  unknown: string[];
  /** The commonest blocking clauses, with the number of cards that each stops. */
  clauses: { clause: string; cards: number }[];
}

interface CoverageOptions {
  /** True of printed names that are already known to compile. */
  isSupported?: (name: string) => boolean;
  onProgress?: (done: number, total: number) => void;
}

export function measureCoverage(
  library: CardLibrary,
  names: readonly string[],
  topClauses: number,
  { isSupported, onProgress }: CoverageOptions = {},
): Coverage {
  const seen = new Set<string>();
  const unsupported: Coverage["unsupported"] = [];
  const unknown: string[] = [];
  const blocked = new Map<string, number>();
  for (const [index, asked] of names.entries()) {
    onProgress?.(index, names.length);
    const found = isSupported?.(asked) ? { name: asked, status: "supported" as const } : library.lookup(asked);
    if (seen.has(found.name)) continue;
    seen.add(found.name);
    if (found.status === "supported") continue;
    unsupported.push({ name: found.name, clause: found.status === "unknown" ? "unknown card" : found.clause });
    if (found.status === "unknown") unknown.push(found.name);
    else blocked.set(found.clause, (blocked.get(found.clause) ?? 0) + 1);
  }
  const clauses = [...blocked].map(([clause, cards]) => ({ clause, cards })).sort((a, b) => b.cards - a.cards);
  return {
    total: seen.size,
    supported: seen.size - unsupported.length,
    unsupported,
    unknown,
    clauses: clauses.slice(0, topClauses),
  };
}
