import type { Effect, Face, Of, Selector } from "../card/index.ts";
import { confirm, pick, pickOne, question } from "../choice/ask.ts";
import { EARTHBENT, EARTHBENT_RETURN } from "../keywords/earthbend.ts";
import { creatureToken, DISCARD } from "../keywords/parts.ts";
import { Type } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import { hasSubtype, noteRead } from "../query/characteristics.ts";
import { amountOf } from "../query/quantity.ts";
import { exert as exertPermanent } from "../rules/combat/exert.ts";
import { allCountersOn, countersOn, putCounters } from "../rules/counters.ts";
import { addLasting } from "../rules/durations.ts";
import { draw, revealCard } from "../rules/library.ts";
import { canSacrifice } from "../rules/prohibitions.ts";
import { createTokens } from "../rules/tokens.ts";
import { announce } from "../rules/triggers.ts";
import { moveAll, moveTo } from "../rules/zone-change.ts";
import { AS_IT_IS } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { hasType, isCreature, isPermanent, lastControllerOf } from "../state/objects.ts";
import { playersOf } from "../state/seats.ts";
import { allIn, firstIn, objectsIn } from "../state/zones.ts";
import { byEach, hasEnough, namedPermanents, performers, present, presentOrGone } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { startDelay } from "./delayed.ts";

/** A permanent that has left still explores, connives or endures, under whoever last controlled it (CR 701.44c). */
const doers = ({ what }: { what: Selector }, game: Game, frame: Frame): readonly Id[] =>
  presentOrGone(game, what, frame);

function isLand(game: Game, card: Id): boolean {
  noteRead(game, card);
  return hasType(game, card, Type.Land);
}

/** CR 701.44a. */
export const explore = defineEffect({
  kind: "explore",
  bind: doers,
  apply(node, ids, game, frame): undefined {
    for (const id of ids) {
      const seat = lastControllerOf(game, id);
      const card = firstIn(game, seat, Zone.Library);
      if (card !== NONE) revealCard(game, card);
      if (card !== NONE && isLand(game, card)) moveTo(game, card, Zone.Hand);
      else {
        putCounters(game, id, "+1/+1", 1);
        if (card !== NONE)
          moveAll(game, pick(game, question(seat, "surveil", frame, node), [card], 0, 1), Zone.Graveyard);
      }
      announce(game, "explore", id, NONE, seat);
    }
  },
});

/** CR 701.50a, 701.50e. */
export const connive = defineEffect({
  kind: "connive",
  bind: doers,
  apply(node, ids, game, frame): undefined {
    const amount = amountOf(game, node.amount, frame);
    for (const id of ids) {
      const seat = lastControllerOf(game, id);
      draw(game, seat, amount);
      const hand = objectsIn(game, seat, Zone.Hand);
      const cards = pick(game, question(seat, "choose", frame, DISCARD), hand, amount, amount);
      const nonlands = cards.filter((card) => !isLand(game, card));
      const discarded = moveAll(game, cards, Zone.Graveyard, "discard");
      putCounters(game, id, "+1/+1", nonlands.filter((card) => discarded.includes(card)).length);
      announce(game, "connive", id, NONE, seat);
    }
  },
});

const spirits = new Map<number, Face>();

function spirit(size: number): Face {
  const face = spirits.get(size) ?? creatureToken(size, size, ["white"], "Spirit");
  spirits.set(size, face);
  return face;
}

/** CR 701.63. Yes to the question puts the counters. */
export const endure = defineEffect({
  kind: "endure",
  bind: doers,
  apply(node, ids, game, frame): undefined {
    const amount = amountOf(game, node.amount, frame);
    for (const id of amount > 0 ? ids : NO_IDS) {
      const seat = lastControllerOf(game, id);
      if (isPermanent(game, id) && confirm(game, question(seat, "may", frame, node)))
        putCounters(game, id, "+1/+1", amount);
      else createTokens(game, seat, [{ face: game.table.face(spirit(amount)), count: 1, placement: AS_IT_IS }]);
    }
  },
});

/** CR 701.34a. */
export const proliferate = defineEffect({
  kind: "proliferate",
  bind(node, game, frame) {
    const bearers = [...playersOf(game), ...allIn(game, Zone.Battlefield)].filter((id) => countersOn(game, id) > 0);
    return byEach(node, performers(node, game, frame), frame, (seat) =>
      pick(game, question(seat, "choose", frame, node), bearers, 0, bearers.length),
    );
  },
  apply(node, ids, game, frame): undefined {
    for (const id of ids) for (const kind of Object.keys(allCountersOn(game, id))) putCounters(game, id, kind, 1);
    for (const seat of performers(node, game, frame)) announce(game, "proliferate", NONE, NONE, seat);
  },
});

const armyOf = once(({ subtype }: Of<Effect, "amass">) => ({
  token: creatureToken(0, 0, ["black"], subtype, "Army"),
  enlist: { kind: "modify", what: "self", modifications: [{ kind: "types", subtypes: [subtype] }] } satisfies Effect,
}));

/** CR 701.47a. The result is the Army. */
export const amass = defineEffect({
  kind: "amass",
  bind: performers,
  apply: (node, seats, game, frame) =>
    byEach(node, seats, frame, (seat) => {
      const { token, enlist } = armyOf(node);
      const amount = amountOf(game, node.amount, frame);
      const armies = () =>
        objectsIn(game, seat, Zone.Battlefield).filter((id) => isCreature(game, id) && hasSubtype(game, id, "Army"));
      if (armies().length === 0)
        createTokens(game, seat, [{ face: game.table.face(token), count: 1, placement: AS_IT_IS }]);
      if (armies().length === 0) return NO_IDS;
      const army = pickOne(game, question(seat, "choose", frame, node), armies());
      putCounters(game, army, "+1/+1", amount);
      if (!hasSubtype(game, army, node.subtype)) addLasting(game, enlist, [army], frame);
      return [army];
    }),
});

/** CR 701.66a. */
export const earthbend = defineEffect({
  kind: "earthbend",
  bind: namedPermanents,
  apply(node, lands, game, frame): undefined {
    const amount = amountOf(game, node.amount, frame);
    for (const land of lands) {
      addLasting(game, EARTHBENT, [land], frame);
      putCounters(game, land, "+1/+1", amount);
      frame.record("earthbend", [land], 1);
      startDelay(game, EARTHBENT_RETURN, frame);
    }
  },
});

export const exert = defineEffect({
  kind: "exert",
  bind: namedPermanents,
  apply(_, ids, game): undefined {
    for (const id of ids) exertPermanent(game, id);
  },
});

const A_CREATURE: Selector = { kind: "choose", filter: { types: ["creature"], controller: "you" } };

/** The event comes first, as a creature that exploits itself still sees it (CR 702.110b). */
export const exploit = defineEffect({
  kind: "exploit",
  possible: (_, game, frame) => hasEnough(game, A_CREATURE, frame, NONE, (id) => canSacrifice(game, id)),
  bind: (node, game, frame) => present(game, A_CREATURE, frame, node),
  apply(_, victims, game, frame) {
    if (isPermanent(game, frame.source))
      for (const id of victims) announce(game, "exploit", frame.source, id, frame.actor);
    return moveAll(game, victims, Zone.Graveyard, "sacrifice");
  },
});
