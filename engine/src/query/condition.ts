import type { Comparison } from "../card/filter.ts";
import { type Condition, STEPS, type StepName } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { Stage } from "../state/layout.ts";
import { levelOf } from "../state/notes.ts";
import { controllerOf, isIn, isPlayer, lastKnown } from "../state/objects.ts";
import { zoneNamed } from "../state/zones.ts";
import { chosenFor } from "./characteristics.ts";
import { hasHappened } from "./events.ts";
import { classOf, matches } from "./filter.ts";
import { asAnnounced, wasCast } from "./how-cast.ts";
import { evaluate } from "./quantity.ts";
import { follow, includes, select } from "./select.ts";

export function holds(game: Game, condition: Condition, frame: Frame): boolean {
  switch (condition.kind) {
    case "exists":
      return classOf(condition.filter).members(game, frame, [], 1).length > 0;
    case "compare":
      return compare(evaluate(game, condition.value, frame), condition.is, evaluate(game, condition.to, frame));
    case "is":
      return select(game, condition.what, frame).some((id) => matches(game, condition.filter, id, frame));
    case "isIn":
      return select(game, condition.what, frame).some(
        (id) => !isPlayer(game, id) && isIn(game, follow(game, id, frame), zoneNamed(condition.zone)),
      );
    case "designated":
      return select(game, condition.what, frame).some(
        (id) => levelOf(game, lastKnown(game, id), condition.as) >= (condition.atLeast ?? 1),
      );
    case "did":
      return frame.did;
    case "paid":
      return frame.paid.includes(condition.cost);
    case "asAnnounced":
      return asAnnounced(game, condition, frame) > 0;
    case "wasCast":
      return wasCast(game, condition, frame);
    case "happened":
      return hasHappened(game, condition.event, frame);
    case "causedBy":
      return includes(game, condition.who, resolvingFor(game) ?? NONE, frame);
    case "chose":
      return chosenFor(game, frame, "word") === condition.word;
    case "turnOf":
      return includes(game, condition.who, game.active, frame);
    case "step":
      return condition.steps.includes(STEPS[game.step] as StepName);
    case "not":
      return !holds(game, condition.condition, frame);
    case "and":
      return condition.of.every((part) => holds(game, part, frame));
    case "or":
      return condition.of.some((part) => holds(game, part, frame));
  }
}

export function compare(value: number, is: Comparison, to: number): boolean {
  switch (is) {
    case "exactly":
      return value === to;
    case "atLeast":
      return value >= to;
    case "atMost":
      return value <= to;
    case "greaterThan":
      return value > to;
    case "lessThan":
      return value < to;
  }
}

/** The controller of the spell or ability that is resolving, if one is. */
export function resolvingFor(game: Game): Seat | undefined {
  const entry = game.stage === Stage.Resolve ? game.stack.at(-1) : undefined;
  return entry && controllerOf(game, entry.id);
}
