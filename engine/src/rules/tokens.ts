import { mentions } from "../card/walk.ts";
import { pickOne, question } from "../choice/ask.ts";
import type { Profile } from "../profile/profile.ts";
import { GameEvent, type Placement } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat, successorOf } from "../state/ids.ts";
import { Status, Step, Zone } from "../state/layout.ts";
import { isPermanent } from "../state/objects.ts";
import { createObject } from "../state/rows.ts";
import { defendersAgainst } from "./combat/attack.ts";
import type { Replacer } from "./replacements.ts";
import { replace, runFollowUps } from "./replacements.ts";
import { emit } from "./triggers.ts";
import { commitMoves, proposeMove } from "./zone-change.ts";

/** How an instruction's permanents enter. Only the attacking player's can be attacking, and only in combat (CR 506.3b, 508.4). */
export function entryPlacement(
  game: Game,
  controller: Seat,
  { tapped, attacking, transformed }: { tapped?: true; attacking?: true; transformed?: true },
  frame: Frame,
): Placement {
  const attacks =
    attacking && controller === game.active && game.step >= Step.DeclareAttackers && game.step <= Step.EndCombat;
  return {
    controller,
    tapped,
    transformed,
    attacks: attacks
      ? pickOne(game, question(controller, "defender", frame), defendersAgainst(game, controller))
      : undefined,
  };
}

export interface TokenOrder {
  readonly face: Profile;
  readonly count: number;
  readonly placement: Placement;
}

/** CR 111.2: they all enter together. Returns the tokens. */
export function createTokens(game: Game, owner: Seat, orders: readonly TokenOrder[]): readonly Id[] {
  const followUps: Replacer[] = [];
  const entries: GameEvent[] = [];
  for (const { face, count, placement } of orders) {
    if (count === 0) continue;
    const unborn = () => createObject(game, face, owner, Zone.Gone, Status.Token);
    // A sample stands for them all, so that a replacement can ask what they would be.
    const event = game.table.replaced.createTokens ? new GameEvent("createTokens", unborn(), NONE, owner, count) : null;
    if (event && !replace(game, event, followUps)) continue;
    for (let left = event?.amount ?? count; left > 0; left--) {
      entries.push(proposeMove(game, unborn(), Zone.Battlefield, "move", placement));
    }
  }
  const tokens = commitMoves(game, entries)
    .map(successorOf)
    .filter((id) => isPermanent(game, id));
  if (game.heard.createTokens)
    emit(
      game,
      tokens.map((id) => new GameEvent("createTokens", id, NONE, owner, 1)),
    );
  // Tokens that are added to the event are added once, however many kinds it has.
  runFollowUps(
    game,
    followUps.filter(
      (each, at) =>
        at ===
          followUps.findIndex(
            (other) => other.replacement === each.replacement && other.frame.source === each.frame.source,
          ) || mentions(each.replacement, "eventAmount"),
    ),
  );
  return tokens;
}
