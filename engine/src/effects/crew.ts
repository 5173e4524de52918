import type { Effect } from "../card/effect.ts";
import type { Of } from "../card/node.ts";
import { pick, question } from "../choice/ask.ts";
import { amountOf } from "../query/quantity.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import { permanentCant } from "../rules/prohibitions.ts";
import { tapAll } from "../rules/tapping.ts";
import { emit } from "../rules/triggers.ts";
import { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { isCreature, isTapped, powerOf, profileOf, toughnessOf } from "../state/objects.ts";
import { objectsIn } from "../state/zones.ts";
import { defineEffect } from "./define.ts";

type Crewing = Of<Effect, "crew">;

function crewPower(game: Game, { saddle, teamwork }: Crewing, id: Id): number {
  if (teamwork) return powerOf(game, id);
  const changes = rulesOn(game, id, "crewPower").flatMap(({ modification }) =>
    saddle && !modification.saddles ? [] : [modification],
  );
  const base = changes.some(({ more }) => more === undefined) ? toughnessOf(game, id) : powerOf(game, id);
  return changes.reduce((power, { more = 0 }) => power + more, base);
}

const totalPower = (game: Game, node: Crewing, ids: readonly Id[]) =>
  ids.reduce((total, id) => total + crewPower(game, node, id), 0);

const possibleCrew = (game: Game, node: Crewing, frame: Frame) =>
  objectsIn(game, frame.actor, Zone.Battlefield).filter(
    (id) =>
      id !== frame.source &&
      isCreature(game, id) &&
      !isTapped(game, id) &&
      crewPower(game, node, id) >= 0 &&
      (node.saddle || node.teamwork || !permanentCant(game, id, "crew")),
  );

/** The creatures with mana abilities that the others cannot do without. */
export function neededCrew(game: Game, node: Crewing, frame: Frame): Id[] {
  const able = possibleCrew(game, node, frame);
  const spare = able.filter((id) => profileOf(game, id).manaAbilities.length > 0);
  const crew = able.filter((id) => !spare.includes(id));
  const free = crew.length;
  for (const id of spare) if (totalPower(game, node, crew) < amountOf(game, node.amount, frame)) crew.push(id);
  return crew.slice(free);
}

/** The player picks any creatures, and is asked for more for as long as they fall short. */
export const crew = defineEffect({
  kind: "crew",
  possible: (node, game, frame) =>
    totalPower(game, node, possibleCrew(game, node, frame)) >= amountOf(game, node.amount, frame),
  bind(node, game, frame) {
    const able = possibleCrew(game, node, frame);
    const picked: Id[] = [];
    while (totalPower(game, node, picked) < amountOf(game, node.amount, frame) && picked.length < able.length) {
      const others = able.filter((id) => !picked.includes(id));
      picked.push(...pick(game, question(frame.actor, "choose", frame, node), others, 1, others.length));
    }
    return picked;
  },
  apply(node, ids, game, frame): undefined {
    tapAll(game, ids);
    const on = node.saddle ? "saddle" : "crew";
    if (game.heard[on] && !node.teamwork)
      emit(
        game,
        ids.map((id) => new GameEvent(on, id, frame.source, frame.actor, 1)),
      );
  },
});
