import { useState } from "preact/hooks";
import { KeyButton } from "../ui/key-button.tsx";
import type { Answering, Asked } from "./controls.ts";

export function Divide({ decision, send }: Answering & { decision: Asked<"divide"> }) {
  const { among, total, least, lethal, suggested } = decision;
  const [amounts, setAmounts] = useState("divide" in suggested ? suggested.divide : []);
  const left = amounts.reduce((rest, amount) => rest - amount, total);
  return (
    <>
      <div class="choices">
        {among.map(({ id, label }, at) => {
          const amount = amounts[at] ?? least;
          const step = (change: number) => () => setAmounts(amounts.with(at, amount + change));
          return (
            <div key={id} class="share">
              <span>
                {label} {lethal?.[at] !== undefined && <span class="muted">(lethal&nbsp;{lethal[at]})</span>}
              </span>
              <button type="button" aria-label={`Less to ${label}`} disabled={amount <= least} onClick={step(-1)}>
                −
              </button>
              <output>{amount}</output>
              <button type="button" aria-label={`More to ${label}`} disabled={amount >= total} onClick={step(1)}>
                +
              </button>
            </div>
          );
        })}
      </div>
      <KeyButton hotkey="Space" primary disabled={left !== 0} onClick={() => send({ divide: amounts })}>
        {left === 0 ? "Assign" : left > 0 ? `${left} still to assign` : `${-left} too many`}
      </KeyButton>
    </>
  );
}
