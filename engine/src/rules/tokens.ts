import { pickOne, question } from "../choice/ask.ts";
import type { Profile } from "../profile/profile.ts";
import { GameEvent, type Placement } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat, successorOf } from "../state/ids.ts";
import { Status, Step, Zone } from "../state/layout.ts";
import { isPermanent } from "../state/objects.ts";
import { createObject } from "../state/rows.ts";
import { defendersAgainst } from "./combat/attack.ts";
import { unlessReplaced } from "./replacements.ts";
import { announce } from "./triggers.ts";
import { moveAll } from "./zone-change.ts";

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

/** CR 111.2. Returns the tokens. */
export function createTokens(
  game: Game,
  face: Profile,
  owner: Seat,
  count: number,
  placement: Placement,
): readonly Id[] {
  const event = new GameEvent("createTokens", NONE, NONE, owner, count);
  let tokens = NO_IDS;
  if (count === 0) return tokens;
  unlessReplaced(game, event, () => {
    const unborn: Id[] = [];
    while (unborn.length < event.amount) unborn.push(createObject(game, face, owner, Zone.Gone, Status.Token));
    tokens = moveAll(game, unborn, Zone.Battlefield, "move", placement)
      .map(successorOf)
      .filter((id) => isPermanent(game, id));
    announce(game, "createTokens", NONE, NONE, owner, tokens.length);
  });
  return tokens;
}
