import { ActionKind } from "stackwise/engine";
import type { Outlook } from "./outlook.ts";
import type { Play } from "./priority.ts";

/** Why a play stands where it does in a ranking. */
export function reasonsFor(_outlook: Outlook, { move, gain, wins, isTimely }: Play): string[] {
  if (move === null) return [];
  if (wins) return ["wins this turn"];
  if (move.action.kind === ActionKind.PlayLand) return ["makes the turn's land drop"];
  if (gain <= 0) return ["gains less than it costs"];
  return [isTimely ? `gains ${gain.toFixed(1)} points by the end of the turn` : "can wait for a better moment"];
}
