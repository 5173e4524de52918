import type { Effect, Selector } from "../../card/index.ts";
import { kindOf, same, says } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";
import type { Scope } from "./scope.ts";

const resultOf = (of: string): Selector => ({ kind: "result", of });

function introduce(scope: Scope, kind: string, mention: Omit<Mention, "selector" | "sort">, isShared = false): void {
  const whole: Mention = { ...mention, selector: resultOf(kind), sort: "object" };
  scope.forget(({ selector }) => same(selector, whole.selector));
  scope.results.set(kind, whole);
  scope.mentions.push(isShared ? { ...whole, selector: undefined } : whole);
}

/** What an instruction gives later words to point to, beyond what it named itself. */
export function noteOutcome(scope: Scope, effect: Effect): void {
  if (effect.kind === "revealUntil") {
    const zone = effect.exile ? "exile" : "library";
    const isShared = effect.who === "players" || kindOf(effect.who) === "union";
    introduce(scope, "reveal", { plural: true, zone }, isShared);
    if (effect.exile) introduce(scope, "exile", { plural: true, zone }, isShared);
    introduce(scope, effect.kind, { plural: (effect.count ?? 1) !== 1, zone, filter: effect.filter }, isShared);
  }
  if (effect.kind === "damage")
    scope.results.set("damaged", { selector: resultOf("damaged"), sort: "object", plural: true, zone: "battlefield" });
  if (effect.kind === "damage") scope.results.set("excess", undefined);
  // No one selector names what was chosen in whichever option was taken.
  if (
    effect.kind === "oneOf" &&
    says(effect.options, "choose") &&
    new Set(effect.options.flat().map(kindOf)).size === 1
  )
    scope.mentions.push({ sort: "object" });
  // Cards that are put back at random can no longer be told apart.
  if (effect.kind === "move" && effect.randomOrder && effect.what !== "rest")
    scope.forget(({ zone }) => zone === "library");
  if (effect.kind === "counter") scope.results.set("counteredSource", undefined);
  if (effect.kind === "search" && effect.alsoIn?.includes("hand")) scope.results.set("foundInHand", undefined);
  // What several players chose is "those creatures" to all of them.
  const chosen = effect.kind === "choose" && effect.who !== undefined && scope.results.get("choose");
  if (chosen) scope.mentions.push({ ...chosen, plural: true, needsNoun: true });
  if (effect.kind === "amass") introduce(scope, effect.kind, { zone: "battlefield", filter: { types: ["creature"] } });
  if (effect.kind === "chooseValue" && effect.value === "player")
    scope.mentions.push({ selector: "chosenPlayer", sort: "player" });
  if (effect.kind === "removeCounters") scope.counterRemoved = effect.counter;
  if (effect.kind === "piles") introduce(scope, effect.kind, { plural: true });
  if (effect.kind === "rollDie") scope.amount = { kind: "resultAmount", of: effect.kind };
}
