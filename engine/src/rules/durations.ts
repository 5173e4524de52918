import { type Effect, type Modification, mentions, type Of } from "../card/index.ts";
import { once } from "../profile/once.ts";
import { chosenFor } from "../query/characteristics.ts";
import { evaluate, signedAmount } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import type { Placement } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Aspect, Status, Zone } from "../state/layout.ts";
import { exists, hasStatus, isIn } from "../state/objects.ts";
import type { LastingEffect } from "../state/records.ts";
import { changed } from "./changed.ts";
import { copiedFace } from "./copies.ts";
import { withChosen } from "./layers/chosen.ts";

/** CR 608.2h: what a resolution's effect reads, it reads once. */
function fixed(game: Game, modification: Modification, frame: Frame): Modification {
  if (modification.kind === "copy") return { kind: "copy", face: copiedFace(game, modification, frame) };
  if (modification.kind === "control" && modification.to) {
    frame.record("control", select(game, modification.to, frame), 0);
    return { kind: "control", to: { kind: "result", of: "control" } };
  }
  if (modification.kind === "cantCast" && modification.filter.chosen === "name") {
    const { chosen, ...filter } = modification.filter;
    return { kind: "cantCast", filter: { ...filter, name: chosenFor(game, frame, chosen) } };
  }
  if (modification.kind === "costChange")
    return { ...modification, amount: evaluate(game, modification.amount, frame) };
  if (modification.kind !== "pump" && modification.kind !== "setStats") return withChosen(game, modification, frame);
  const { power, toughness } = modification;
  if (typeof power === "number" && typeof toughness === "number") return modification;
  const worth = modification.kind === "pump" && !modification.doubles ? signedAmount : evaluate;
  return {
    ...modification,
    ...(power !== undefined && { power: worth(game, power, frame) }),
    ...(toughness !== undefined && { toughness: worth(game, toughness, frame) }),
  };
}

const variesByObject = once((modifications: readonly Modification[]) =>
  modifications.some((change) => change.kind !== "gain" && mentions(change, "each")),
);

/** Starts a continuous effect on these objects, or with null on whatever `what` names from moment to moment. */
export function addLasting(game: Game, effect: Of<Effect, "modify">, locked: readonly Id[] | null, frame: Frame): void {
  const timestamp = ++game.clock;
  const start = (ids: readonly Id[] | null, each: Id): LastingEffect => {
    const own = frame.copy();
    own.each = each;
    const settled = effect.modifications.map((modification) => fixed(game, modification, own));
    // The card's own list, where nothing was filled in, has been sorted out for the layers before.
    const modifications = settled.every((each, at) => each === effect.modifications[at])
      ? effect.modifications
      : settled;
    return {
      affects: effect.what,
      locked: ids,
      modifications,
      timestamp,
      frame: own,
      duration: effect.duration ?? null,
      turn: game.turn,
    };
  };
  const isEachItsOwn = locked !== null && frame.each === NONE && variesByObject(effect.modifications);
  const started = isEachItsOwn ? locked.map((id) => start([id], id)) : [start(locked, frame.each)];
  game.lasting = game.lasting.concat(started);
  changed(game, Aspect.Effects);
}

/** What a face-down permanent is said to be, it is only until it is turned face up (CR 708.8). */
const WHILE_FACE_DOWN = { kind: "while", condition: { kind: "is", what: "each", filter: { faceDown: true } } } as const;

export function beginOnEntering(game: Game, id: Id, { modifications, frame }: NonNullable<Placement["becomes"]>): void {
  const own = frame.copy();
  own.each = id;
  const duration = hasStatus(game, id, Status.FaceDown) ? WHILE_FACE_DOWN : undefined;
  addLasting(game, { kind: "modify", what: "self", modifications: [...modifications], duration }, [id], own);
}

type Timed = Pick<LastingEffect, "duration" | "frame" | "turn">;

/** The moments at which durations end. */
export type Moment = "turnStart" | "upkeep" | "endOfCombat" | "endStep" | "cleanup";

/** Whether an effect is still waiting for the turn that it is about. */
export const isDormant = (game: Game, { duration, frame, turn }: Timed): boolean =>
  duration === "opponentsNextTurn" && (frame.controller === game.active || turn === game.turn);

function endsAt(game: Game, timed: Timed, moment: Moment): boolean {
  const { duration, frame, turn } = timed;
  const isTheirTurn = frame.controller === game.active;
  switch (moment) {
    case "turnStart":
      return duration === "yourNextTurn" && isTheirTurn;
    case "upkeep":
      return duration === "yourNextUpkeep" && isTheirTurn;
    case "endStep":
      return duration === "yourNextEndStep" && isTheirTurn;
    case "endOfCombat":
      return duration === "endOfCombat";
    case "cleanup":
      return (
        duration === "endOfTurn" ||
        duration === "nextSpell" ||
        (duration === "opponentsNextTurn" && !isDormant(game, timed)) ||
        duration === "endOfCombat" ||
        (duration === "endOfYourNextTurn" && isTheirTurn && turn < game.turn)
      );
  }
}

const without = <Item>(items: readonly Item[], ends: (item: Item) => boolean) =>
  items.some(ends) ? items.filter((item) => !ends(item)) : items;

export function expire(game: Game, moment: Moment): void {
  const { lasting, shields, delayed } = game;
  if (lasting.length + shields.length + delayed.length === 0) return;
  if (moment === "cleanup" || shields.length + delayed.length > 0 || anyEnds(game, lasting, moment))
    dropEnded(game, moment);
}

function anyEnds(game: Game, effects: readonly Timed[], moment: Moment): boolean {
  for (const effect of effects) if (endsAt(game, effect, moment)) return true;
  return false;
}

function dropEnded(game: Game, moment: Moment): void {
  const ends = (timed: Timed) => endsAt(game, timed, moment);
  const hasNothingLeft = ({ locked }: LastingEffect) =>
    locked?.every((id) => !exists(game, id) && !isIn(game, id, Zone.PhasedOut)) === true;
  const before = game.lasting;
  game.shields = without(game.shields, ends);
  game.delayed = without(game.delayed, ends);
  game.lasting = without(before, (effect) => ends(effect) || (moment === "cleanup" && hasNothingLeft(effect)));
  if (game.lasting !== before) changed(game, Aspect.Effects);
}
