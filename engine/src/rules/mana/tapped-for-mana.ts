import type { Effect } from "../../card/index.ts";
import { runEffects } from "../../effects/run.ts";
import { Mana } from "../../profile/bits.ts";
import { addsMana } from "../../profile/mana-ability.ts";
import type { Price } from "../../profile/price.ts";
import { scriptOf } from "../../profile/script.ts";
import { includes } from "../../query/select.ts";
import { GameEvent } from "../../state/event.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { controllerOf, profileOf } from "../../state/objects.ts";
import { announce, type Firing, findFirings } from "../triggers.ts";
import { eachType, yieldOf } from "./options.ts";
import { manaInPool } from "./pool.ts";

/** CR 106.12a, 605.1b: "whenever … is tapped for mana". Those that add mana resolve at once. */

const isManaTrigger = (effects: readonly Effect[]) => addsMana(effects) && scriptOf(effects).targets.length === 0;

const poolOf = (game: Game, seat: Seat) => eachType(Mana.Any).map((type) => manaInPool(game, seat, type));

/** Carries out a mana ability whose cost has been paid. */
export function makeMana(game: Game, price: Price, effects: readonly Effect[], frame: Frame): void {
  const before = game.heard.tapForMana && price.tap ? poolOf(game, frame.actor) : null;
  runEffects(game, effects, frame);
  if (before === null) return;
  const produced = poolOf(game, frame.actor).reduce(
    (types, amount, index) => (amount > (before[index] ?? 0) ? types | (1 << index) : types),
    0,
  );
  if (produced === 0) return;
  const waiting = game.pendingTriggers.length;
  announce(game, "tapForMana", frame.source, NONE, frame.actor, produced);
  for (const trigger of game.pendingTriggers.splice(waiting)) {
    if (!isManaTrigger(trigger.effects)) game.pendingTriggers.push(trigger);
    else {
      const own = trigger.frame.copy();
      if (frame.manaOption !== NONE) own.manaOption = 0;
      runEffects(game, trigger.effects, own);
    }
  }
}

/** Whether anything but a permanent's own ability waits for it to be tapped for mana. */
export const isTappingWatched = (game: Game): boolean =>
  game.delayed.some(({ event }) => event.on === "tapForMana") ||
  game.watching.some((id) => profileOf(game, id).triggers.some(({ on }) => on === "tapForMana"));

export function firingsOnTapping(game: Game, source: Id, produced: number): Firing[] {
  const firings: Firing[] = [];
  findFirings(game, new GameEvent("tapForMana", source, NONE, controllerOf(game, source), produced), false, firings);
  return firings;
}

/** The mana that triggers would add for a permanent's controller, were it tapped to add this. */
export function bonusFor(game: Game, source: Id, adds: readonly number[]): readonly number[] {
  const seat = controllerOf(game, source);
  const produced = adds.reduce((types, type) => types | (type & -type), 0);
  return firingsOnTapping(game, source, produced).flatMap(({ cause, frame }) => {
    const ability = "ability" in cause ? cause.ability : cause;
    const isCertain = !("condition" in ability || "perTurn" in ability) && isManaTrigger(ability.effects);
    const isTheirs = ability.effects.every(
      (effect) => effect.kind !== "addMana" || (!effect.only && includes(game, effect.who ?? "you", seat, frame)),
    );
    return isCertain && isTheirs ? (yieldOf(game, ability.effects, frame, true)[0] ?? []) : [];
  });
}
