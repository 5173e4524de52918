import type { Effect, Filter, Of, Selector } from "../card/index.ts";
import type { Replacement } from "../card/replacement.ts";
import { pick, question } from "../choice/ask.ts";
import { Type } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import { matches } from "../query/filter.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, successorOf } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { hasType, isIn, isPlayer } from "../state/objects.ts";
import { allIn } from "../state/zones.ts";

/** "A source of your choice". A permanent spell brings the permanent that it will become (CR 609.7a). */
export function chooseSource(game: Game, filter: Filter, frame: Frame, node: Effect): readonly Id[] {
  const waiting = [...game.stack.toReversed(), ...game.delayed].map((entry) => entry.frame.source);
  const sources = [...new Set([...waiting, ...allIn(game, Zone.Battlefield)])].filter(
    (id) => id !== frame.entry && !isPlayer(game, id) && matches(game, filter, id, frame),
  );
  return pick(game, question(frame.controller, "choose", frame, node), sources, 1, 1).flatMap((id) =>
    isIn(game, id, Zone.Stack) && hasType(game, id, Type.Permanent) ? [id, successorOf(id)] : [id],
  );
}

/** The source must still fit its description when it deals the damage (CR 609.7b). */
export const fromChosenSource = once((replacement: Replacement): Replacement => {
  const { filter } = replacement.event.subject as Of<Selector, "choose">;
  const subject: Selector = { kind: "all", filter: { ...filter, among: { kind: "result", of: "choose" } } };
  return { ...replacement, event: { ...replacement.event, subject } };
});
