import { chooseOptions, question } from "../choice/ask.ts";
import { sameText } from "../profile/same-text.ts";
import { scriptOf } from "../profile/script.ts";
import { Trait } from "../profile/traits.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { note } from "../state/notes.ts";
import { isPlayer, lastKnown } from "../state/objects.ts";
import type { PendingTrigger } from "../state/records.ts";
import { playersOf } from "../state/seats.ts";
import { announceChoices, isAnnounceable } from "./casting/announce.ts";
import { announceTargets } from "./casting/targets.ts";
import { announceCrime } from "./crimes.ts";
import { pushAbility } from "./stack.ts";

/** CR 603.3b: in APNAP order, each player ordering their own. */
export function stackTriggers(game: Game): void {
  if (game.pendingTriggers.length === 1) {
    putOnStack(game, game.pendingTriggers.pop() as PendingTrigger);
    return;
  }
  const waiting = game.pendingTriggers.splice(0);
  for (const seat of playersOf(game)) {
    const own = waiting.filter(({ frame }) => frame.controller === seat);
    for (const trigger of inChosenOrder(game, seat, own)) putOnStack(game, trigger);
  }
}

function inChosenOrder(game: Game, seat: Seat, triggers: readonly PendingTrigger[]): readonly PendingTrigger[] {
  if (triggers.every(({ effects }) => sameText(effects, (triggers[0] as PendingTrigger).effects))) return triggers;
  const options = triggers.map(({ effects, frame }, id) => ({ id, source: frame.source, effects }));
  return chooseOptions(game, question(seat, "triggerOrder"), options, options.length, options.length).map(
    (id) => triggers[id] as PendingTrigger,
  );
}

/** One with no legal choices is simply dropped (CR 603.3d). */
function putOnStack(game: Game, { effects, condition, frame: triggered }: PendingTrigger): void {
  const script = scriptOf(effects);
  const frame = triggered.copy();
  frame.entry = NONE;
  // A Saga whose last chapter is dropped is finished at once.
  if (game.table.traits & Trait.WaitsForTriggers) game.unsettled = true;
  if (!isAnnounceable(game, script, null, frame)) return;
  pushAbility(game, "triggered", effects, condition, frame);
  announceChoices(game, script, null, frame);
  announceTargets(game, script, frame);
  if (game.heard.crime) announceCrime(game, frame);
  if (game.table.linksPlayer && frame.event?.on === "enter") {
    const linkedPlayer = frame.targets.flat().find((id) => isPlayer(game, id));
    if (linkedPlayer !== undefined) note(game, lastKnown(game, frame.source), { linkedPlayer });
  }
}
