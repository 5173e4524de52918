import { useTable } from "../table/context.ts";
import { KeyButton } from "../ui/key-button.tsx";
import { type Answering, type Asked, type Controls, combatLinks } from "./controls.ts";

export function blockControls({ attackers, blockers }: Asked<"block">, { draft, revise }: Answering): Controls {
  const { pairs, held } = draft;
  const blockedBy = (blocker: string) => pairs.flatMap(([id, attacker]) => (id === blocker ? attacker : []));
  const openTo = (blocker: string) => {
    const blocked = blockedBy(blocker);
    const most = blockers.find(({ id }) => id === blocker)?.most ?? Number.POSITIVE_INFINITY;
    if (blocked.length >= most) return [];
    return attackers.flatMap(({ id, blockers: able }) => (able.includes(blocker) && !blocked.includes(id) ? id : []));
  };
  const block = (blocker: string, attacker: string) => revise({ pairs: [...pairs, [blocker, attacker]], held: null });
  return {
    markOf(id) {
      if (id === held) return "held";
      if (blockedBy(id).length > 0) return "chosen";
      return openTo(id).length > 0 || (held !== null && openTo(held).includes(id)) ? "offered" : undefined;
    },
    click(id) {
      const [only, ...others] = openTo(id);
      if (held !== null && openTo(held).includes(id)) block(held, id);
      else if (id === held || only === undefined) revise({ pairs: pairs.filter(([each]) => each !== id), held: null });
      else if (others.length === 0) block(id, only);
      else revise({ held: id });
    },
    links: combatLinks(pairs),
  };
}

export function Block({ draft: { pairs, held }, send }: Answering) {
  const { nameOf } = useTable();
  const count = new Set(pairs.map(([blocker]) => blocker)).size;
  return (
    <>
      <p class="muted">
        {held === null ? "Choose a blocker, then the attacker that it blocks." : `What does ${nameOf(held)} block?`}
      </p>
      <KeyButton
        hotkey="Space"
        primary
        onClick={() => send({ block: pairs.map(([blocker, attacker]) => ({ blocker, attacker })) })}
      >
        {count === 0 ? "No blocks" : `Block with ${count}`}
      </KeyButton>
    </>
  );
}
