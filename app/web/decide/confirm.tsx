import { KeyButton } from "../ui/key-button.tsx";
import type { Answering, Asked } from "./controls.ts";

export function Confirm({ decision, send }: Answering & { decision: Asked<"confirm"> }) {
  const isMulligan = decision.purpose === "mulligan";
  return (
    <div class="buttons">
      <KeyButton hotkey={isMulligan ? "M" : "Y"} onClick={() => send({ confirm: true })}>
        {decision.yes}
      </KeyButton>
      <KeyButton hotkey={isMulligan ? "Space" : "N"} primary={isMulligan} onClick={() => send({ confirm: false })}>
        {decision.no}
      </KeyButton>
    </div>
  );
}
