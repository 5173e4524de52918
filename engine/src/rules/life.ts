import { Rule } from "../profile/bits.ts";
import { flagFor } from "../profile/event-flags.ts";
import { clamp } from "../query/quantity.ts";
import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { Aspect, SeatField } from "../state/layout.ts";
import { hasRule } from "../state/objects.ts";
import { lifeOf, writeSeat } from "../state/seats.ts";
import { changed } from "./changed.ts";
import { unlessReplaced } from "./replacements.ts";
import { emit } from "./triggers.ts";

function changeLife(game: Game, seat: Seat, on: "gainLife" | "loseLife", amount: number, detail = ""): number {
  const life = clamp(lifeOf(game, seat) + (on === "gainLife" ? amount : -amount));
  writeSeat(game, seat, SeatField.Life, life);
  if (life <= 0) game.unsettled = true;
  changed(game, Aspect.Life);
  if (flagFor(game.heard, on)) emit(game, [Object.assign(new GameEvent(on, NONE, NONE, seat, amount), { detail })]);
  return amount;
}

function replacedChange(game: Game, seat: Seat, on: "gainLife" | "loseLife", amount: number, detail = ""): number {
  const event = new GameEvent(on, NONE, NONE, seat, amount);
  let actual = 0;
  unlessReplaced(game, event, () => {
    actual = changeLife(game, seat, on, event.amount, detail);
  });
  return actual;
}

/** Each returns how much was really gained or lost. */
export function gainLife(game: Game, seat: Seat, amount: number): number {
  game.recorder?.gives("gainLife", seat, amount);
  if (amount <= 0 || hasRule(game, seat, Rule.CantGainLife | Rule.LifeCantChange)) return 0;
  return (game.table.replaced.gainLife ? replacedChange : changeLife)(game, seat, "gainLife", amount);
}

export function loseLife(game: Game, seat: Seat, amount: number, cause: "damage" | "" = ""): number {
  game.recorder?.gives("loseLife", seat, amount);
  if (amount <= 0 || hasRule(game, seat, Rule.LifeCantChange)) return 0;
  return (game.table.replaced.loseLife ? replacedChange : changeLife)(game, seat, "loseLife", amount, cause);
}

/** CR 119.4, 119.8. */
export const canPayLife = (game: Game, seat: Seat, amount: number): boolean =>
  amount === 0 || (lifeOf(game, seat) >= amount && !hasRule(game, seat, Rule.LifeCantChange));

/** CR 119.5. */
export function setLife(game: Game, seat: Seat, life: number): number {
  const change = life - lifeOf(game, seat);
  return change > 0 ? gainLife(game, seat, change) : loseLife(game, seat, -change);
}
