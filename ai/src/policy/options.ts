import {
  type Answer,
  BASIC_LAND_TYPES,
  COLORS,
  colorsOf,
  controllerOf,
  type Game,
  hasStatus,
  type Id,
  lastKnown,
  MANA_LETTERS,
  mentions,
  type Option,
  type OptionDecision,
  objectsIn,
  once,
  type Profile,
  powerOf,
  profileOf,
  Status,
  Zone,
} from "stackwise/engine";
import { clausesOf } from "./cards/clauses.ts";
import { aimedGain, clausesGain } from "./estimate.ts";
import { colorWish } from "./lands.ts";
import type { Outlook } from "./outlook.ts";
import { announced } from "./picks.ts";

const ownCards = ({ game, seat }: Outlook): Id[] => [
  ...objectsIn(game, seat, Zone.Hand),
  ...objectsIn(game, seat, Zone.Battlefield),
];

const colorNamed = (word: string) => 1 << (COLORS as readonly string[]).indexOf(word);
const countColored = (game: Game, ids: readonly Id[], color: number) =>
  ids.filter((id) => colorsOf(game, lastKnown(game, id)) & color).length;

const shieldsFromColor = once(
  ({ abilities }: Profile) => mentions(abilities, "protection") || mentions(abilities, "prevent"),
);

const useFor = (outlook: Outlook, color: number) =>
  3 * colorWish(outlook, color) +
  countColored(outlook.game, objectsIn(outlook.game, outlook.seat, Zone.Hand), color) +
  0.3 * countColored(outlook.game, ownCards(outlook), color);

/** How much there is of a colour to be protected from: on the stack above all, then in combat. */
function dangerFrom({ game, seat, opponent }: Outlook, color: number): number {
  const sources = game.stack.flatMap(({ id, frame }) => (controllerOf(game, id) === seat ? [] : frame.source));
  const permanents = objectsIn(game, opponent, Zone.Battlefield);
  const fighting = permanents.filter((id) => hasStatus(game, id, Status.InCombat));
  return (
    countColored(game, sources, color) +
    fighting.reduce((sum, id) => sum + (colorsOf(game, id) & color ? 0.1 * (1 + powerOf(game, id)) : 0), 0) +
    0.02 * countColored(game, permanents, color)
  );
}

export function optionGain(
  outlook: Outlook,
  decision: OptionDecision,
  { id, word = "", effects, uses = [] }: Option,
): number {
  const { game, seat } = outlook;
  const { purpose, frame, effect } = decision;
  switch (purpose) {
    case "mode": {
      const found = frame && announced(outlook, frame);
      if (!found) return 0;
      const trial = frame.copy();
      trial.modes = [id];
      return aimedGain(outlook, found.script, found.clauses, trial);
    }
    case "oneOf": {
      if (!effects || !frame) return 0;
      const asChooser = frame.copy();
      asChooser.controller = seat;
      const shield = mentions(effects, "protection") ? COLORS.find((color) => mentions(effects, color)) : undefined;
      return (
        clausesGain(outlook, clausesOf(effects), asChooser) + (shield ? dangerFrom(outlook, colorNamed(shield)) : 0)
      );
    }
    case "color":
      return frame && shieldsFromColor(profileOf(game, frame.source))
        ? dangerFrom(outlook, colorNamed(word))
        : useFor(outlook, colorNamed(word));
    case "landType":
      return useFor(outlook, 1 << (BASIC_LAND_TYPES as readonly string[]).indexOf(word));
    case "mana":
      return useFor(outlook, 1 << MANA_LETTERS.indexOf(word.charAt(1)));
    case "vote": {
      const outcome = effect?.kind === "vote" ? effect.outcomes.find((each) => each.word === word) : undefined;
      return outcome && frame ? clausesGain(outlook, clausesOf(outcome.effects), frame) : 0;
    }
    case "pile":
      return uses.length;
    case "name": {
      // A name is for finding one's own cards, or else for hindering the opponent's.
      const text = frame ? profileOf(game, frame.source).abilities : [];
      const isHostile = ["cant", "cantCast", "costChange", "discard", "target"].some((part) => mentions(text, part));
      const holder = isHostile && !mentions(text, "rest") ? outlook.opponent : seat;
      const namesakes = (player: Id) =>
        [Zone.Hand, Zone.Battlefield, Zone.Graveyard]
          .flatMap((zone) => objectsIn(game, player, zone))
          .filter((card) => profileOf(game, card).name === word).length;
      return 2 * namesakes(holder) - namesakes(seat) - namesakes(outlook.opponent);
    }
    case "creatureType":
      return ownCards(outlook).filter((card) => profileOf(game, card).subtypes.includes(word)).length;
    default:
      return 0;
  }
}

/** The sets of options worth weighing, best first. */
export function rankedOptions(outlook: Outlook, decision: OptionDecision): { answer: Answer; score: number }[] {
  const { options, allowed, min, max } = decision;
  // An id that shares an array with a fraction comes out boxed, and V8 then boxes ids throughout the engine.
  const gains = new Map<number, number>();
  for (const option of options) gains.set(option.id, optionGain(outlook, decision, option));
  const gainOf = (id: number) => gains.get(id) ?? 0;
  const ids = [...gains.keys()].sort((a, b) => gainOf(b) - gainOf(a));
  const wanted = Math.max(min, Math.min(max, ids.filter((id) => gainOf(id) > 0).length));
  const sets = allowed ?? (min === 1 && max === 1 ? ids.map((id) => [id]) : [ids.slice(0, wanted)]);
  return sets
    .map((answer) => ({ answer, score: answer.reduce((sum, id) => sum + gainOf(id), 0) }))
    .sort((a, b) => b.score - a.score);
}

export const bestOptions = (outlook: Outlook, decision: OptionDecision): Answer =>
  decision.purpose === "triggerOrder"
    ? decision.options.map(({ id }) => id)
    : (rankedOptions(outlook, decision)[0]?.answer ?? []);
