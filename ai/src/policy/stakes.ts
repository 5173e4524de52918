import {
  controllerOf,
  Frame,
  type Id,
  isCreature,
  isPermanent,
  isPlayer,
  knows,
  lifeOf,
  type Move,
  matches,
  type ReachKind,
  stackEntryNodeReach,
  Zone,
  zoneOf,
} from "stackwise/engine";
import { Touch } from "./cards/clause.ts";
import { purposeOf, Role } from "./cards/purpose.ts";
import type { Outlook } from "./outlook.ts";

/** What the opponent's entries on the stack put at stake. */
export interface Stakes {
  /** The objects in sight that they act on, or might. */
  readonly objects: readonly Id[];
  /** Some damage is to be dealt by an object other than the entry, which removal might stop. */
  readonly hasDealer: boolean;
  /** They might cost the seat the game, or put the opponent out of reach. */
  readonly game: boolean;
}

/** Instructions that can end the game for a player, whatever their life. */
const FINAL: readonly ReachKind[] = ["draw", "lose", "putCounters"];

export function stakesOn({ game, seat }: Outlook): Stakes {
  const objects: Id[] = [];
  let hasDealer = false;
  let life = lifeOf(game, seat);
  for (const { id: entry } of game.stack) {
    if (controllerOf(game, entry) === seat) continue;
    for (const { node, kind, actsOn, possible, amounts } of stackEntryNodeReach(game, entry, { viewer: seat })) {
      hasDealer ||= node.kind === "damage" && node.source !== undefined;
      const reached = possible.length > 0 ? possible : actsOn;
      for (const id of reached)
        if (!isPlayer(game, id) && knows(game, seat, id) && zoneOf(game, id) !== Zone.Library) objects.push(id);
      const decides = kind === "win" || kind === "gainLife";
      if (decides || reached.includes(seat))
        life -= decides || FINAL.includes(kind) ? life : (amounts?.[actsOn.indexOf(seat)] ?? life);
    }
  }
  return { objects, hasDealer, game: life <= 0 };
}

/** Whether a move could have to do with what is at stake, and so is worth trying as a response. */
export function bearsOn({ game, seat }: Outlook, { objects, hasDealer }: Stakes, { object, action }: Move): boolean {
  if (objects.includes(object)) return true;
  const { role, clauses, costs } = purposeOf(action);
  const canSpend = (id: Id) =>
    costs.some(
      ({ touch, filter }) => touch === Touch.Edict && matches(game, filter ?? {}, id, new Frame(object, seat)),
    );
  const onlyRemoves = role === Role.Removal && !clauses.some(({ touch }) => touch === Touch.ToHand);
  const onlyDraws = clauses.length > 0 && clauses.every(({ touch }) => touch === Touch.Draw);
  return objects.some((id) => {
    const isMine = controllerOf(game, id) === seat;
    if (isMine && isPermanent(game, id) && canSpend(id)) return true;
    return onlyRemoves ? hasDealer || (!isMine && isPermanent(game, id) && isCreature(game, id)) : !onlyDraws;
  });
}
