import {
  controllerOf,
  type Game,
  type Id,
  isPermanent,
  type NodeReach,
  type ReachKind,
  stackEntryNodeReach,
} from "stackwise/engine";
import type { Outlook } from "./outlook.ts";
import { entriesActingOn, fateOf, newEntry } from "./threat.ts";
import type { Verdict } from "./verdict.ts";
import { permanentWorth } from "./worth.ts";

/** Instructions that remove a permanent if they are large enough, and those that do whatever its size. */
const BY_SIZE: readonly ReachKind[] = ["damage", "fight", "pump", "putCounters"];
const OUTRIGHT: readonly ReachKind[] = ["destroy", "exile", "sacrifice", "bounce", "move"];

/** What becomes of one of the opponent's permanents that the seat's new entry acts on. */
function verdictOn(outlook: Outlook, next: Outlook, subject: Id, { kind }: NodeReach): Verdict {
  const { game, parameters } = outlook;
  if (fateOf(outlook, subject) === "certain") return { kind: "redundant", subject };
  const fate = fateOf(next, subject);
  if (fate === null) return { kind: BY_SIZE.includes(kind) ? "tooSmall" : "cannotKill", subject };
  const points = permanentWorth(game, subject, parameters);
  const other = entriesActingOn(outlook, subject).find(
    (entry) => fateOf(next, entry) === "certain" && fateOf(outlook, entry) === null,
  );
  return {
    kind: fate === "possible" ? "mayKill" : other === undefined ? "kills" : "twoForOne",
    subject,
    other,
    points,
  };
}

/** What a move, just announced in `after`, does as removal: a verdict for each opposing permanent that it is aimed at. */
export function removalVerdicts(outlook: Outlook, after: Game): Verdict[] {
  const { game, seat } = outlook;
  const entry = newEntry(outlook, after);
  if (entry === undefined) return [];
  const verdicts = new Map<Id, Verdict>();
  for (const node of stackEntryNodeReach(after, entry, { viewer: seat })) {
    if (!BY_SIZE.includes(node.kind) && !OUTRIGHT.includes(node.kind)) continue;
    for (const id of [...node.actsOn, ...node.possible]) {
      if (isPermanent(game, id) && controllerOf(game, id) !== seat && !verdicts.has(id))
        verdicts.set(id, verdictOn(outlook, { ...outlook, game: after }, id, node));
    }
  }
  return [...verdicts.values()];
}
