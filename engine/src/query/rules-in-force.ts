import type { Modification, Of } from "../card/index.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import type { RuleInForce } from "../state/records.ts";
import { includes } from "./select.ts";

export type InForce<Kind extends Modification["kind"]> = RuleInForce & {
  readonly modification: Of<Modification, Kind>;
};

const NO_RULES: readonly never[] = [];

/** The changes to the rules of one kind that affect an object or a player. */
export function rulesOn<Kind extends Modification["kind"]>(game: Game, id: Id, kind: Kind): readonly InForce<Kind>[] {
  if (game.rules.length === 0) return NO_RULES;
  return game.rules.filter(
    (rule): rule is InForce<Kind> =>
      rule.modification.kind === kind && (rule.locked?.includes(id) ?? includes(game, rule.affects, id, rule.frame)),
  );
}
