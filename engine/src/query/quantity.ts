import type { Color, Filter, Of, Quantity } from "../card/index.ts";
import { colorBits, countBits } from "../profile/bits.ts";
import { countersOn } from "../rules/counters.ts";
import { STARTING_LIFE } from "../rules/setup.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { lastNotesOn, levelOf, notesOn, turnsTaken, usesThisTurn } from "../state/notes.ts";
import { colorsOf, isPlayer, lastKnown, profileOf, typesOf } from "../state/objects.ts";
import { lifeOf, playersOf } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";
import { attachedTo } from "./attached.ts";
import { chosenFor, manaValueOf, noteRead, powerIfAny, toughnessIfAny } from "./characteristics.ts";
import { holds } from "./condition.ts";
import { countDistinct } from "./distinct.ts";
import { eventsThisTurn } from "./events.ts";
import { classOf, matches } from "./filter.ts";
import { asAnnounced, manaSpent } from "./how-cast.ts";
import { creatureTypesOf } from "./relations.ts";
import { select } from "./select.ts";

/** Values stay within this, so that sums of them still fit a cell. */
export const LARGEST_NUMBER = 1_000_000_000;

export const clamp = (value: number): number => Math.max(-LARGEST_NUMBER, Math.min(LARGEST_NUMBER, value)) | 0;

const sum = (values: readonly number[]) => clamp(values.reduce((total, value) => total + value, 0));

export function evaluate(game: Game, quantity: Quantity, frame: Frame): number {
  if (typeof quantity === "number") return quantity;
  if (quantity === "x") return frame.x;
  if (quantity === "eventAmount") return frame.event?.amount ?? 0;
  switch (quantity.kind) {
    case "count":
      return countDistinct(game, counted(game, quantity.filter, frame), quantity.distinct);
    case "size":
      return select(game, quantity.of, frame).length;
    case "stat": {
      const values = select(game, quantity.of, frame).map((id) => stat(game, lastKnown(game, id), quantity.stat));
      if (!quantity.take || values.length === 0) return sum(values);
      return values.reduce((best, value) =>
        quantity.take === "greatest" ? Math.max(best, value) : Math.min(best, value),
      );
    }
    case "counters":
      return sum(select(game, quantity.on, frame).map((id) => countersOn(game, lastKnown(game, id), quantity.counter)));
    case "devotion":
      return symbols(
        game,
        objectsIn(game, frame.controller, Zone.Battlefield),
        quantity.colors ?? [chosenFor(game, frame, "color") as Color],
      );
    case "symbols":
      return symbols(game, select(game, quantity.of, frame), quantity.colors);
    case "resolutions":
      return usesThisTurn(game, lastKnown(game, frame.source), "resolution");
    case "activations":
      return usesThisTurn(game, lastKnown(game, frame.source), "activation");
    case "lifeLostLastTurn":
      return notesOn(game, frame.controller).lifeLostLastTurn ?? 0;
    case "lifeForMana":
      return lastNotesOn(game, frame.source).lifeForMana ?? 0;
    case "commanderCasts":
      return 0;
    case "startingLife":
      return STARTING_LIFE;
    case "difference":
      return clamp(evaluate(game, quantity.of, frame) - evaluate(game, quantity.minus, frame));
    case "events": {
      const events = eventsThisTurn(game, quantity.event, frame);
      if (quantity.subjects) return new Set(events.map(({ subject }) => subject)).size;
      return quantity.sum ? sum(events.map(({ amount }) => amount)) : events.length;
    }
    case "speed":
      return sum(select(game, quantity.of, frame).map((id) => levelOf(game, id, "speed")));
    case "turnsTaken":
      return turnsTaken(game, game.active);
    case "spellsLastTurn":
      // The first turn has no last turn, so not even "no spells" were cast in it.
      if (game.turn === 1) return -1;
      return Math.max(...playersOf(game).map((seat) => notesOn(game, seat).spellsLastTurn ?? 0));
    case "resultAmount":
      return frame.resultOf(quantity.of)?.amount ?? 0;
    case "paid":
      return frame.paid.filter((name) => name === quantity.cost).length;
    case "asAnnounced":
      return asAnnounced(game, quantity, frame);
    case "manaSpent":
      return manaSpent(game, quantity, frame);
    case "sum":
      return sum(quantity.of.map((part) => evaluate(game, part, frame)));
    case "product":
      return quantity.of.reduce<number>((product, part) => clamp(product * signedAmount(game, part, frame)), 1);
    case "half":
      return (evaluate(game, quantity.of, frame) + (quantity.round === "up" ? 1 : 0)) >> 1;
    case "quotient": {
      const round = quantity.round === "up" ? Math.ceil : Math.floor;
      return round(evaluate(game, quantity.of, frame) / Math.max(1, evaluate(game, quantity.by, frame)));
    }
    case "powerOfTwo":
      return clamp(2 ** amountOf(game, quantity.of, frame));
    case "either":
      return evaluate(game, holds(game, quantity.condition, frame) ? quantity.yes : quantity.no, frame);
  }
}

/** An amount of something, which is never negative (CR 107.1b). */
export const amountOf = (game: Game, quantity: Quantity, frame: Frame): number =>
  Math.max(0, evaluate(game, quantity, frame));

/** Only a written number gives a sign: in "+X/+X" or "-X/-X", an X below zero counts as zero (CR 107.1b). */
export const signedAmount = (game: Game, part: Quantity, frame: Frame): number =>
  typeof part === "object" && part.kind !== "product" ? amountOf(game, part, frame) : evaluate(game, part, frame);

function stat(game: Game, id: Id, which: Of<Quantity, "stat">["stat"]): number {
  noteRead(game, id);
  switch (which) {
    case "power":
      return powerIfAny(game, id);
    case "toughness":
      return toughnessIfAny(game, id);
    case "manaValue":
      return manaValueOf(game, id);
    case "x":
      return notesOn(game, id).x ?? 0;
    case "colors":
      return countBits(colorsOf(game, id));
    case "typeWords":
      return (
        countBits(typesOf(game, id)) + new Set([...profileOf(game, id).subtypes, ...creatureTypesOf(game, id)]).size
      );
    case "life":
      return isPlayer(game, id) ? lifeOf(game, id) : 0;
  }
}

function symbols(game: Game, ids: readonly Id[], colors: readonly Color[]): number {
  const bits = colorBits(colors);
  for (const id of ids) noteRead(game, id);
  return ids.flatMap((id) => profileOf(game, lastKnown(game, id)).manaCost.allPips()).filter((pip) => pip & bits)
    .length;
}

/** What was attached to something that has left is counted though it has left too. */
function counted(game: Game, filter: Filter, frame: Frame): readonly Id[] {
  const hosts = filter.attachedTo;
  if (hosts === undefined) return classOf(filter).members(game, frame);
  return select(game, hosts, frame).flatMap((host) =>
    attachedTo(game, host).filter((id) => matches(game, filter, id, frame)),
  );
}
