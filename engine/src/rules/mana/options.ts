import { type Color, type Effect, type Of, walk } from "../../card/index.ts";
import { colorBits, MANA_LETTERS, Mana } from "../../profile/bits.ts";
import { manaOptions } from "../../profile/mana-ability.ts";
import { parseMana, repeat } from "../../profile/mana-cost.ts";
import { chosenFor } from "../../query/characteristics.ts";
import { holds } from "../../query/condition.ts";
import { classOf } from "../../query/filter.ts";
import { amountOf } from "../../query/quantity.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import { select } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { colorsOf, lastKnown, profileOf } from "../../state/objects.ts";
import { frameOf } from "../listeners.ts";
import { MOST_MANA_COUNTED } from "./ways.ts";

type AddMana = Of<Effect, "addMana">;

/** The types of each mana in each option. */
type Options = readonly (readonly number[])[];

const NOTHING: Options = [[]];

const TYPES = [...MANA_LETTERS].map((_, index) => 1 << index);

export const eachType = (types: number): number[] => TYPES.filter((type) => type & types);

const oneOf = (types: number): Options => (types === 0 ? NOTHING : eachType(types).map((type) => [type]));

/** What an `addMana` can add, once over. */
export function optionsOf(game: Game, { options }: AddMana, frame: Frame): Options {
  if (Array.isArray(options)) return manaOptions(options);
  if (options === "chosenColor") return oneOf(colorBits([chosenFor(game, frame, "color") as Color]));
  if (options === "typeProduced") return oneOf(frame.event?.amount ?? 0);
  if (options === "commanderColors") return NOTHING;
  if (options.kind === "orChosenColor")
    return oneOf(parseMana(options.mana).colors | colorBits([chosenFor(game, frame, "color") as Color]));
  if (options.kind === "couldProduce") return oneOf(couldProduce(game, options, frame, []));
  const colors = select(game, options.of, frame).reduce((all, id) => all | colorsOf(game, lastKnown(game, id)), 0);
  return options.each ? [eachType(colors)] : oneOf(colors);
}

/** CR 106.7. Permanents that only ask about each other produce nothing. */
function couldProduce(
  game: Game,
  { filter, colorless }: Of<AddMana["options"], "couldProduce">,
  frame: Frame,
  asking: Id[],
): number {
  let types = 0;
  asking.push(frame.source);
  for (const id of classOf(filter).members(game, frame)) {
    if (asking.includes(id)) continue;
    const own = frameOf(game, id);
    walk(profileOf(game, id).all("activated"), (node) => {
      if (node.kind !== "addMana") return !("abilities" in node);
      const { options } = node as AddMana;
      const asksAgain = typeof options === "object" && "kind" in options && options.kind === "couldProduce";
      const produced = asksAgain
        ? [couldProduce(game, options, own, asking)]
        : optionsOf(game, node as AddMana, own).flat();
      for (const type of produced) types |= type;
      return false;
    });
  }
  return colorless ? types : types & Mana.Colored;
}

/** In "put a counter on it. Add mana for each counter on it", those that will be there by then. */
function countersDue(game: Game, [first]: readonly Effect[], { times }: AddMana, frame: Frame): number {
  if (first?.kind !== "putCounters" || first.on !== "self" || typeof times !== "object") return 0;
  const counts = times.kind === "counters" && times.on === "self" && times.counter === first.counter;
  return counts && rulesOn(game, frame.source, "noCounters").length === 0 ? amountOf(game, first.amount, frame) : 0;
}

/** What instructions would add now, for each option that the player could take. A mana with several types is any one of them. */
export function yieldOf(game: Game, effects: readonly Effect[], frame: Frame, isOpen = false): Options {
  let yields = NOTHING;
  for (const effect of effects) {
    let more = NOTHING;
    if (effect.kind === "if")
      more = yieldOf(
        game,
        (holds(game, effect.condition, frame) ? effect.effects : effect.otherwise) ?? [],
        frame,
        isOpen,
      );
    else if (effect.kind === "addMana" && (effect.who === undefined || isOpen)) {
      const times = Math.min(
        MOST_MANA_COUNTED,
        amountOf(game, effect.times ?? 1, frame) + countersDue(game, effects, effect, frame),
      );
      const options = optionsOf(game, effect, frame);
      const isMixed = options.length > 1 && (effect.mixed || (isOpen && times === 1));
      more = isMixed ? [[options.flat().reduce((types, type) => types | type)]] : options;
      if (times !== 1) more = more.map((option) => repeat(option, times));
    }
    const before = yields;
    if (before === NOTHING) yields = more;
    else if (more !== NOTHING)
      yields = Array.from({ length: Math.max(before.length, more.length) }, (_, option) => [
        ...(before[option] ?? before[0] ?? []),
        ...(more[option] ?? more[0] ?? []),
      ]);
  }
  return yields;
}
