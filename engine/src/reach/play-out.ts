import { advance } from "../rules/advance.ts";
import { isOver } from "../rules/outcome.ts";
import { counterAll } from "../rules/stack.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Stage, Zone } from "../state/layout.ts";
import { isIn, isPermanent, isPlayer } from "../state/objects.ts";
import { hasLost } from "../state/seats.ts";
import { allIn } from "../state/zones.ts";
import type { Branches } from "./branches.ts";
import { type Cause, HIDDEN, LIMIT } from "./cause.ts";
import { Explorer } from "./explorer.ts";
import { finishAnnouncing } from "./scratch.ts";
import { idIn } from "./transcript.ts";

/** Beyond the entries that are there already. Only a loop of triggers needs more. */
const MOST_NEW_RESOLUTIONS = 200;

/** How one branch ends. Players count as gone when they have lost. */
interface Ending {
  readonly surelyGone: readonly Id[];
  readonly maybeGone: readonly Id[];
  readonly doubt: Cause | null;
}

/** One branch of a projection. What goes after the first doubt in the open is only possible. */
export function playOut(game: Game, before: Game, branches: Branches, countered: Id): Ending {
  const explorer = new Explorer(game, branches, null);
  let doubt: Cause | null = null;
  let goneBeforeDoubt: readonly Id[] | null = null;
  const stopBeingSure = (cause: Cause) => {
    doubt ??= cause;
    goneBeforeDoubt ??= goneFrom(game, before, explorer.resolved);
  };
  explorer.onOpenDoubt = stopBeingSure;

  if (countered !== NONE) counterAll(game, [countered], Zone.Graveyard);
  if (game.stack.length > 0) finishAnnouncing(game);
  for (let left = game.stack.length + MOST_NEW_RESOLUTIONS; !isOver(game); left--) {
    playStage(game, Stage.Settle);
    if (explorer.hasSurfaced) stopBeingSure(HIDDEN);
    if (left === 0) stopBeingSure(LIMIT);
    if (left === 0 || game.stack.length === 0 || isOver(game)) break;
    playStage(game, Stage.Resolve);
  }

  const gone = goneFrom(game, before, explorer.resolved);
  if (goneBeforeDoubt === null) return { surelyGone: gone, maybeGone: gone, doubt };
  const atRisk = explorer.exposed
    .map((id) => idIn(before, id))
    .filter((id) => isPermanent(before, id) || isIn(before, id, Zone.Stack));
  return { surelyGone: goneBeforeDoubt, maybeGone: [...gone, ...atRisk], doubt };
}

export function playStage(game: Game, stage: Stage): void {
  game.stage = stage;
  advance(game);
}

/** Of what `before` holds: the players who have lost, the permanents that have left, the entries that won't resolve. */
export function goneFrom(game: Game, before: Game, resolved: readonly Id[]): Id[] {
  const hasResolved = new Set(resolved);
  const gone = allIn(before, Zone.Battlefield).filter(
    (id) => !isPermanent(game, id) && !isIn(game, id, Zone.PhasedOut),
  );
  for (const { id } of before.stack)
    if (!hasResolved.has(id) && (isOver(game) || !isIn(game, id, Zone.Stack))) gone.push(id);
  for (let seat = 0; isPlayer(game, seat); seat++) if (hasLost(game, seat)) gone.push(seat);
  return gone;
}
