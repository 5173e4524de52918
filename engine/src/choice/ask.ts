import type { Effect } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, type Seat } from "../state/ids.ts";
import type {
  Answer,
  ConfirmDecision,
  Decision,
  NumberDecision,
  Option,
  OptionPurpose,
  PickPurpose,
  Question,
} from "./decision.ts";

/** Each helper skips the question where there is only one answer. */

/** For a question that comes up part way through an action. */
export function ask(game: Game, decision: Exclude<Decision, { kind: "priority" }>): Answer {
  game.forcedResolutions = 0;
  game.interruptions++;
  const answer = game.chooser.choose(game, decision);
  game.interruptions++;
  return answer;
}

export function question<Purpose extends string>(
  seat: Seat,
  purpose: Purpose,
  frame: Frame | null = null,
  effect: Effect | null = null,
): Question<Purpose> {
  return { seat, purpose, frame, effect };
}

/** As many as there are, where there are fewer than `min`. */
export function pick(
  game: Game,
  { seat, purpose, frame, effect }: Question<PickPurpose>,
  options: readonly Id[],
  min: number,
  max: number,
): readonly Id[] {
  if (max <= 0) return NO_IDS;
  if (options.length <= (purpose === "order" ? 1 : min)) {
    game.chooser.forced?.(game, seat, options);
    return options;
  }
  return ask(game, { kind: "pick", seat, purpose, frame, effect, options, min, max: Math.min(max, options.length) });
}

/** `options` must not be empty. */
export const pickOne = (game: Game, asked: Question<PickPurpose>, options: readonly Id[]): Id =>
  pick(game, asked, options, 1, 1)[0] as Id;

export function chooseOptions(
  game: Game,
  { seat, purpose, frame, effect }: Question<OptionPurpose>,
  options: readonly Option[],
  min: number,
  max: number,
  allowed: readonly Answer[] | null = null,
): Answer {
  if (allowed?.length === 1) return allowed[0] as Answer;
  if (options.length <= (purpose === "triggerOrder" ? 1 : min)) return options.map(({ id }) => id);
  return ask(game, {
    kind: "option",
    seat,
    purpose,
    frame,
    effect,
    options,
    min,
    max: Math.min(max, options.length),
    allowed,
  });
}

/** One of `items`, which must not be empty. */
export function chooseAmong<Item>(
  game: Game,
  asked: Question<OptionPurpose>,
  items: readonly Item[],
  describe: (item: Item) => Omit<Option, "id">,
): Item {
  if (items.length === 1) return items[0] as Item;
  const options = items.map((item, id) => ({ id, ...describe(item) }));
  return items[chooseOptions(game, asked, options, 1, 1)[0] as number] as Item;
}

export function confirm(
  game: Game,
  { seat, purpose, frame, effect }: Question<ConfirmDecision["purpose"]>,
  name: string | null = null,
): boolean {
  return ask(game, { kind: "confirm", seat, purpose, frame, effect, name })[0] === 1;
}

export function chooseNumber(
  game: Game,
  { seat, purpose, frame, effect }: Question<NumberDecision["purpose"]>,
  min: number,
  max: number,
  allowed: readonly number[] | null = null,
): number {
  return min >= max
    ? min
    : (ask(game, { kind: "number", seat, purpose, frame, effect, min, max, allowed })[0] as number);
}

/** A public outcome of chance, in [0, sides). */
export function roll(game: Game, sides: number): number {
  if (sides === 1) return 0;
  game.forcedResolutions = 0;
  return game.chance === null ? game.random.below(sides) : game.chance.roll(game, sides);
}
