import type { Effect, Of, Selector } from "../card/index.ts";
import { pick, question, roll } from "../choice/ask.ts";
import { countersOn } from "../rules/counters.ts";
import { canSacrifice } from "../rules/prohibitions.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { classOf } from "./filter.ts";
import { pickJointly } from "./jointly.ts";
import { evaluate } from "./quantity.ts";
import { select } from "./select.ts";

export type Choice = Of<Selector, "choose">;

/** The most that a choice or a target takes. */
export function mostPicked(game: Game, { count, upTo }: Choice | Of<Selector, "target">, frame: Frame): number {
  if (count === undefined) return upTo ? Number.POSITIVE_INFINITY : 1;
  return Math.max(0, evaluate(game, count, frame));
}

/** What can be chosen: with `holder`, only what that player controls or owns. `limit` ends the look early. */
export function candidatesFor(
  game: Game,
  { filter, players }: Choice,
  frame: Frame,
  holder: Seat,
  limit = Number.POSITIVE_INFINITY,
): Id[] {
  const found = players ? [...select(game, players, frame)] : [];
  if (filter) classOf(filter).members(game, frame, found, limit + 1, holder);
  const itself = found.indexOf(frame.entry);
  if (itself !== NONE) found.splice(itself, 1);
  return found;
}

/** Makes a choice on resolution (CR 608.2d). */
export function chooseFor(
  game: Game,
  choice: Choice,
  frame: Frame,
  effect: Effect | null,
  holder: Seat,
  taken: readonly Id[] = NO_IDS,
): readonly Id[] {
  const candidates = candidatesFor(game, choice, frame, holder);
  const isFussy = effect !== null && mayBeImpossible(game, effect);
  const options =
    taken.length === 0 && !isFussy
      ? candidates
      : candidates.filter((id) => !taken.includes(id) && (!isFussy || canUndergo(game, id, effect, frame)));
  const most = mostPicked(game, choice, frame);
  if (choice.random) return atRandom(game, options, most);
  const chooser = choice.by ? select(game, choice.by, frame)[0] : frame.actor;
  if (chooser === undefined) return [];
  if (choice.filter?.jointly)
    return pickJointly(game, question(chooser, "choose", frame, effect), choice.filter.jointly, options, most);
  // CR 701.23b: a search of a hidden zone for a stated quality may fail.
  const objects = choice.filter && classOf(choice.filter);
  const mayFail = effect?.kind === "search" && objects !== undefined && objects.zone <= Zone.Hand && objects.readsCard;
  return pick(game, question(chooser, "choose", frame, effect), options, choice.upTo || mayFail ? 0 : most, most);
}

const mayBeImpossible = (game: Game, { kind }: Effect) =>
  kind === "removeCounters" || (game.table.restricted.sacrifice && (kind === "sacrifice" || kind === "exploit"));

/** A player can't choose what the instruction could not be carried out on (CR 608.2d). */
function canUndergo(game: Game, id: Id, effect: Effect, frame: Frame): boolean {
  if (effect.kind !== "removeCounters") return canSacrifice(game, id);
  return countersOn(game, id, effect.counter) >= (effect.upTo ? 0 : evaluate(game, effect.amount ?? 0, frame));
}

function atRandom(game: Game, options: Id[], count: number): Id[] {
  if (count >= options.length) return options;
  return Array.from({ length: count }, () => options.splice(roll(game, options.length), 1)[0] as Id);
}
