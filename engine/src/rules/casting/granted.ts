import type { Ability } from "../../card/index.ts";
import type { Price } from "../../profile/price.ts";
import { HELP } from "../../profile/ways-to-play.ts";
import { holds } from "../../query/condition.ts";
import { classOf } from "../../query/filter.ts";
import { includes } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Aspect } from "../../state/layout.ts";
import { profileOf } from "../../state/objects.ts";
import type { LastingEffect } from "../../state/records.ts";
import { changed } from "../changed.ts";
import { frameOf, workingZoneOf } from "../listeners.ts";

/** What effects give a spell as it is cast. */

type Grant = Pick<LastingEffect, "affects" | "modifications">;

const gained = ({ modifications }: Grant) =>
  modifications.flatMap((change) => (change.kind === "gain" ? change.abilities : []));

const isForSpells = ({ affects }: Grant) =>
  typeof affects !== "string" && affects.kind === "all" && affects.filter.zone === "stack";

/** The abilities that a card would gain on the stack, which the layers cannot say until it is there. */
function grantedTo(game: Game, card: Id): Ability[] {
  const granted: Ability[] = [];
  for (const source of game.watching) {
    const frame = frameOf(game, source);
    const zone = workingZoneOf(game, source);
    for (const { ability, zones } of profileOf(game, source).statics) {
      if (!(zones & (1 << zone)) || !isForSpells(ability) || !includes(game, ability.affects, card, frame)) continue;
      if (!ability.condition || holds(game, ability.condition, frame)) granted.push(...gained(ability));
    }
  }
  for (const effect of game.lasting) if (isWaitingFor(game, effect, card)) granted.push(...gained(effect));
  return granted;
}

/** Convoke, affinity and their kin, where an effect grants them. */
export function withGrantedHelp(game: Game, price: Price, frame: Frame): Price {
  let { help, change } = price;
  for (const ability of grantedTo(game, frame.source)) {
    if (ability.kind !== "keyword") continue;
    help |= HELP.find(([name]) => name === ability.keyword)?.[1] ?? 0;
    if (ability.keyword === "affinity")
      change -= classOf(ability.filter).members(game, frame, [], undefined, frame.actor).length;
  }
  return help === price.help ? price.costingMore(change - price.change) : price.with({ help, change });
}

const isWaitingFor = (game: Game, { duration, affects, frame }: LastingEffect, spell: Id) =>
  duration === "nextSpell" && includes(game, affects, spell, frame);

/** "The next spell you cast this turn": the effects that were waiting for such a spell settle on this one (CR 611.2f). */
export function claimNextSpell(game: Game, spell: Id): void {
  if (!game.lasting.some((effect) => isWaitingFor(game, effect, spell))) return;
  game.lasting = game.lasting.map((effect) =>
    isWaitingFor(game, effect, spell) ? { ...effect, locked: [spell], duration: "endOfTurn" } : effect,
  );
  changed(game, Aspect.Effects);
}
