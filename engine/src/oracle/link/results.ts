import type { ZoneName } from "../../card/index.ts";
import type { Scope } from "./scope.ts";
import { refuse } from "./surface.ts";

/** Words for a result that several kinds of instruction could have given, with where it must have left its objects. */
const LOOSE_RESULTS: Record<string, { kinds: string[]; zones: ZoneName[] }> = {
  buried: { kinds: ["destroy", "mill", "sacrifice", "discard", "move"], zones: ["graveyard"] },
  deployed: { kinds: ["move"], zones: ["battlefield"] },
  handed: { kinds: ["move"], zones: ["hand"] },
  returned: { kinds: ["move"], zones: ["hand", "battlefield"] },
};

/** The kind of instruction that a result means. `yours` says that the ability's controller carried it out. */
export function resultKind(scope: Scope, word: string, yours?: boolean): string {
  const { kinds, zones } = LOOSE_RESULTS[word] ?? {};
  const made = kinds?.filter(
    (kind) => scope.results.has(kind) && zones?.some((zone) => zone === scope.results.get(kind)?.zone),
  );
  const [kind = refuse(), rival] = made ?? [word];
  return rival || (yours && scope.othersResults.has(kind)) ? refuse() : kind;
}
