import { Keyword, Mana, Rule, Type } from "../../profile/bits.ts";
import { classOf, matches } from "../../query/filter.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import {
  colorsOf,
  controllerOf,
  hasKeyword,
  hasRule,
  hasType,
  keywordsOf,
  powerOf,
  profileOf,
} from "../../state/objects.ts";
import { frameOf } from "../listeners.ts";
import { permanentCant } from "../prohibitions.ts";
import { isProtectedFrom } from "../protection.ts";

/** The restrictions on one creature blocking another (CR 509.1b), whether or not either is in combat or tapped now. */
export function mayBlock(game: Game, blocker: Id, attacker: Id): boolean {
  if (hasRule(game, blocker, Rule.CantBlock) || hasRule(game, attacker, Rule.CantBeBlocked)) return false;
  if (evades(game, blocker, attacker) || isProtectedFrom(game, attacker, blocker)) return false;
  for (const land of profileOf(game, attacker).landwalks) {
    const isIgnored = rulesOn(game, attacker, "ignoreLandwalk").some(
      ({ modification: { subtype } }) => subtype === undefined || land.subtypes?.includes(subtype),
    );
    if (
      !isIgnored &&
      classOf(land).members(game, frameOf(game, attacker), [], 1, controllerOf(game, blocker)).length > 0
    )
      return false;
  }
  if (game.rules.length === 0) return true;
  for (const { modification, frame } of rulesOn(game, attacker, "cantBeBlockedBy"))
    if (matches(game, modification.filter, blocker, frame)) return false;
  for (const { modification, frame } of rulesOn(game, blocker, "canBlockOnly"))
    if (!matches(game, modification.filter, attacker, frame)) return false;
  return !permanentCant(game, blocker, "block", attacker);
}

function evades(game: Game, blocker: Id, attacker: Id): boolean {
  const keywords = keywordsOf(game, attacker);
  if (keywords & Keyword.Flying && !hasKeyword(game, blocker, Keyword.Flying | Keyword.Reach)) return true;
  if ((keywords ^ keywordsOf(game, blocker)) & Keyword.Shadow) return true;
  if (keywords & Keyword.Horsemanship && !hasKeyword(game, blocker, Keyword.Horsemanship)) return true;
  if (keywords & Keyword.Skulk && powerOf(game, blocker) > powerOf(game, attacker)) return true;
  if (hasType(game, blocker, Type.Artifact)) return false;
  if (keywords & Keyword.Fear && (colorsOf(game, blocker) & Mana.Black) === 0) return true;
  return (keywords & Keyword.Intimidate) !== 0 && (colorsOf(game, blocker) & colorsOf(game, attacker)) === 0;
}

/** An attacker that is blocked at all needs this many blockers (CR 702.111b). */
export function fewestBlockers(game: Game, attacker: Id): number {
  let fewest = hasKeyword(game, attacker, Keyword.Menace) ? 2 : 1;
  if (game.rules.length === 0) return fewest;
  for (const { modification } of rulesOn(game, attacker, "fewestBlockers"))
    fewest = Math.max(fewest, modification.amount);
  return fewest;
}

export const mostBlockers = (game: Game, attacker: Id): number =>
  hasRule(game, attacker, Rule.OneBlockerAtMost) ? 1 : Number.POSITIVE_INFINITY;

/** How many attackers a creature can block. */
export function mostBlocks(game: Game, blocker: Id): number {
  if (hasRule(game, blocker, Rule.BlocksAnyNumber)) return Number.POSITIVE_INFINITY;
  let most = 1;
  for (const { modification } of rulesOn(game, blocker, "extraBlocks")) most += modification.amount;
  return most;
}
