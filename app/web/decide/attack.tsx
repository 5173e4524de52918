import { useTable } from "../table/context.ts";
import { KeyButton } from "../ui/key-button.tsx";
import { type Answering, type Asked, type Controls, combatLinks, type Draft } from "./controls.ts";

const defenderOf = ({ defenders }: Asked<"attack">, { held }: Draft) => held ?? defenders[0] ?? "";

export function attackControls(decision: Asked<"attack">, { draft, revise }: Answering): Controls {
  const { attackers, defenders } = decision;
  const defender = defenderOf(decision, draft);
  const hasChoice = defenders.length > 1;
  const attacks = (id: string) => draft.pairs.some(([attacker]) => attacker === id);
  return {
    markOf(id) {
      if (attackers.includes(id)) return attacks(id) ? "chosen" : "offered";
      if (hasChoice && defenders.includes(id)) return id === defender ? "held" : "offered";
      return undefined;
    },
    click(id) {
      if (defenders.includes(id)) revise({ held: id });
      else if (attacks(id)) revise({ pairs: draft.pairs.filter(([attacker]) => attacker !== id) });
      else revise({ pairs: [...draft.pairs, [id, defender]] });
    },
    links: hasChoice ? combatLinks(draft.pairs) : [],
  };
}

export function Attack({ decision, draft, revise, send }: Answering & { decision: Asked<"attack"> }) {
  const { nameOf } = useTable();
  const { pairs } = draft;
  const defender = defenderOf(decision, draft);
  const rest = decision.attackers.filter((id) => !pairs.some(([attacker]) => attacker === id));
  return (
    <>
      <p class="muted">
        Choose the creatures that attack {nameOf(defender)}.
        {decision.defenders.length > 1 && " To attack something else, choose it first."}
      </p>
      <div class="buttons">
        <KeyButton
          hotkey="A"
          onClick={() =>
            revise({ pairs: rest.length === 0 ? [] : [...pairs, ...rest.map((id) => [id, defender] as const)] })
          }
        >
          {rest.length === 0 ? "None" : "All"}
        </KeyButton>
        <KeyButton
          hotkey="Space"
          primary
          onClick={() => send({ attack: pairs.map(([attacker, target]) => ({ attacker, defender: target })) })}
        >
          {pairs.length === 0 ? "No attack" : `Attack with ${pairs.length}`}
        </KeyButton>
      </div>
    </>
  );
}
