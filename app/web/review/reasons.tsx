import type { Judgement } from "../../src/games/protocol.ts";
import { chance } from "../../src/play/words.ts";
import { Symbols } from "../card/symbols.tsx";

/** Why the AI chose a move, and the chance to win that it gave the others. */
export function Reasons({ reasons, alternatives }: { reasons: readonly string[]; alternatives: readonly Judgement[] }) {
  return (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li key={reason}>
          <Symbols text={reason} />
        </li>
      ))}
      {alternatives.map(({ label, winProbability, visits }, at) => (
        <li key={at} class="muted">
          or <Symbols text={label} />
          {visits > 0 && `: ${chance(winProbability)}`}
        </li>
      ))}
    </ul>
  );
}
