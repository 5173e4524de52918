import {
  controllerOf,
  type Effect,
  Frame,
  once,
  type Profile,
  profileOf,
  scriptOf,
  typeBits,
  Zone,
  zoneOf,
} from "stackwise/engine";
import { clausesOf } from "./cards/clauses.ts";
import { scriptGain } from "./estimate.ts";
import type { Outlook } from "./outlook.ts";

/** A trigger on its controller's casting a spell with any of `types` and none of `notTypes`. */
interface Payoff {
  readonly types: number;
  readonly notTypes: number;
  readonly effects: readonly Effect[];
}

const payoffsOf = once(({ triggers }: Profile) =>
  triggers.flatMap(({ on, own, zone, pattern: { player, subject, nth }, ability }): Payoff[] => {
    if (on !== "cast" || own || zone !== Zone.Battlefield || player !== "you" || nth !== undefined) return [];
    const filter = typeof subject === "object" && subject.kind === "all" ? subject.filter : {};
    const { zone: _, types, notTypes = [], ...narrower } = filter;
    if (Object.keys(narrower).length > 0) return [];
    return [{ types: types ? typeBits(types) : ~0, notTypes: typeBits(notTypes), effects: ability.effects }];
  }),
);

/** What the seat's permanents gain from its casting a spell of these types: prowess and the like. */
export function castPayoff(outlook: Outlook, spellTypes: number): number {
  const { game, seat } = outlook;
  if (!game.table.heard.cast) return 0;
  let gain = 0;
  for (const id of game.watching) {
    if (controllerOf(game, id) !== seat || zoneOf(game, id) !== Zone.Battlefield) continue;
    for (const { types, notTypes, effects } of payoffsOf(profileOf(game, id))) {
      if (spellTypes & types && (spellTypes & notTypes) === 0)
        gain += scriptGain(outlook, scriptOf(effects), clausesOf(effects), new Frame(id, seat));
    }
  }
  return gain;
}
