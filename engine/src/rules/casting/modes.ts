import type { Effect, Of } from "../../card/index.ts";
import { chooseOptions, question } from "../../choice/ask.ts";
import { type Price, Purchase, priceOf } from "../../profile/price.ts";
import { holds } from "../../query/condition.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { lastNotesOn, note } from "../../state/notes.ts";
import { lastKnown, profileOf } from "../../state/objects.ts";

type Modal = Of<Effect, "modal">;

/** CR 702.172a, 702.183a, 702.120a: spree, tiered and escalate. */
export function withModeCosts(game: Game, price: Price, { modes }: Modal, { modes: chosen, source }: Frame): Price {
  const own = modes.reduce(
    (sum, { cost }, index) => (cost && chosen.includes(index) ? sum.plus(priceOf(cost)) : sum),
    price,
  );
  if (chosen.length < 2 || price.purchase !== Purchase.Spell) return own;
  return profileOf(game, source)
    .all("additionalCost")
    .reduce((sum, { cost, perExtraMode }) => (perExtraMode ? sum.plus(priceOf(cost), chosen.length - 1) : sum), own);
}

function subsets(items: readonly number[], min: number, max: number): number[][] {
  let sets: number[][] = [[]];
  for (const item of items) sets = sets.flatMap((set) => (set.length < max ? [set, [...set, item]] : [set]));
  return sets.filter((set) => set.length >= min).sort((a, b) => a.length - b.length || (a[0] ?? 0) - (b[0] ?? 0));
}

const printedModes = ({ modes, repeats, max }: Modal) => (repeats ? modes.length / max : modes.length);

/** Each way to choose so many of the modes, a second choice of a mode being that mode in the list's second round. */
function withRepeats(count: number, size: number, from = 0): number[][] {
  if (from === count) return size === 0 ? [[]] : [];
  return Array.from({ length: size + 1 }, (_, times) =>
    Array.from({ length: times }, (_, round) => round * count + from),
  ).flatMap((own) => withRepeats(count, size - own.length, from + 1).map((rest) => [...own, ...rest]));
}

function alreadyChosen(game: Game, { unchosen }: Modal, { source }: Frame): readonly number[] {
  const noted = unchosen && lastNotesOn(game, source).modesChosen;
  return noted && (unchosen === "ever" || noted.turn === game.turn) ? noted.modes : [];
}

/** The sets of modes that the text allows, whether or not they have targets. */
export function allowedModes(game: Game, modal: Modal, frame: Frame): number[][] {
  if (modal.repeats) return withRepeats(printedModes(modal), modal.max);
  const taken = alreadyChosen(game, modal, frame);
  const modes = [...modal.modes.keys()].filter((mode) => !taken.includes(mode));
  if (frame.paid.includes("entwine")) return [modes];
  const { min, max } = modal.instead && holds(game, modal.instead.condition, frame) ? modal.instead : modal;
  return subsets(modes, min, max);
}

export function chooseModes(game: Game, modal: Modal, sets: readonly number[][], frame: Frame): readonly number[] {
  const options = modal.modes
    .map(({ effects }, id) => ({ id, effects }))
    .filter(({ id }) => sets.some((set) => set.includes(id)));
  const sizes = sets.map((set) => set.length);
  const asked = question(frame.controller, "mode", frame, modal);
  const chosen = chooseOptions(game, asked, options, Math.min(...sizes), Math.max(...sizes), sets).toSorted(
    (a, b) => (a % printedModes(modal)) - (b % printedModes(modal)) || a - b,
  );
  if (modal.unchosen) {
    const modes = [...alreadyChosen(game, modal, frame), ...chosen];
    note(game, lastKnown(game, frame.source), { modesChosen: { turn: game.turn, modes } });
  }
  return chosen;
}
