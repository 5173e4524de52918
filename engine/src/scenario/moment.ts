import type { Game } from "../state/game.ts";
import { SeatField, Stage, Step } from "../state/layout.ts";
import { controllerOf } from "../state/objects.ts";
import { seatAfter, writeSeat } from "../state/seats.ts";
import { positionError } from "./entries.ts";
import type { Position } from "./position-schema.ts";

/** Where in its step a position stands. By default that is the beginning, unless it shows that play is further on. */
export function setMoment(game: Game, { priority, passed, pending, players }: Position): void {
  const top = game.stack.at(-1);
  const isDeclared =
    (game.step === Step.DeclareAttackers && game.attackers.length > 0) ||
    (game.step === Step.DeclareBlockers && game.blocks.length > 0);
  if (pending === "mulligan") {
    game.stage = Stage.Mulligan;
    game.turn = 0;
    game.step = Step.Untap;
    game.priority = priority ?? (players[game.active]?.kept ? seatAfter(game, game.active) : game.active);
    if (players[game.priority]?.kept) throw positionError("the player who decides has already kept", "pending");
    for (const [seat, { kept }] of players.entries()) writeSeat(game, seat, SeatField.KeptHand, Number(kept === true));
  } else if (pending !== undefined) {
    if (top === undefined) throw positionError("nothing is on the stack to resolve", "pending");
    game.stage = Stage.Resolve;
  } else if (priority !== undefined || top !== undefined || isDeclared) {
    if (game.step === Step.Untap) throw positionError("nobody has priority in the untap step", "step");
    const first = top ? controllerOf(game, top.id) : game.active;
    game.stage = Stage.Settle;
    game.priority = priority ?? (top ? seatAfter(game, first) : first);
    game.passes = Number(passed ?? game.priority !== first);
  }
}
