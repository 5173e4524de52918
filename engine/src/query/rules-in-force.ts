import type { Modification, Of, Selector } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { exists, zoneOf } from "../state/objects.ts";
import type { RuleInForce } from "../state/records.ts";
import { classOf } from "./filter.ts";
import { includes } from "./select.ts";

export type InForce<Kind extends Modification["kind"]> = RuleInForce & {
  readonly modification: Of<Modification, Kind>;
};

const NO_RULES: readonly never[] = [];

/** The changes to the rules of one kind that affect an object or a player. */
export function rulesOn<Kind extends Modification["kind"]>(game: Game, id: Id, kind: Kind): readonly InForce<Kind>[] {
  if (game.rules.length === 0) return NO_RULES;
  let found: readonly RuleInForce[] = NO_RULES;
  for (const rule of game.rules) {
    if (rule.kind !== kind) continue;
    if (rule.locked?.includes(id) ?? reaches(game, rule.affects, id, rule.frame)) found = [...found, rule];
  }
  return found as readonly InForce<Kind>[];
}

/** A class of permanents leaves out the cards that would fit it elsewhere. One of spells takes in cards yet to be cast. */
function reaches(game: Game, affects: Selector, id: Id, frame: Frame): boolean {
  if (typeof affects === "string") return includes(game, affects, id, frame);
  if (affects.kind === "union") return affects.of.some((part) => reaches(game, part, id, frame));
  const zone = affects.kind === "all" ? classOf(affects.filter).zone : Zone.Stack;
  const isElsewhere = zone !== Zone.Stack && exists(game, id) && zoneOf(game, id) !== zone;
  return !isElsewhere && includes(game, affects, id, frame);
}
