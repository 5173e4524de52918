import type { Filter, Modification } from "../../card/index.ts";
import { chooseAmong, question } from "../../choice/ask.ts";
import type { Move } from "../../choice/decision.ts";
import { type Action, ActionKind } from "../../profile/action.ts";
import { sameText } from "../../profile/same-text.ts";
import { classOf, matches } from "../../query/filter.ts";
import { type InForce, rulesOn } from "../../query/rules-in-force.ts";
import { includes, select } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { showTo, showToAll } from "../../state/knowledge.ts";
import { Aspect, Field, Zone } from "../../state/layout.ts";
import { note, notesOn } from "../../state/notes.ts";
import { cardOf, controllerOf, exists, ownerOf, read, zoneOf } from "../../state/objects.ts";
import type { RuleInForce } from "../../state/records.ts";
import { asIfShowing } from "../../state/rows.ts";
import { allIn, firstIn } from "../../state/zones.ts";
import { changed } from "../changed.ts";
import { spellFace } from "./cast.ts";

/** Effects that let a card be played from elsewhere, for another cost, or at another time. */

export type Permission = NonNullable<Move["permission"]>;

/** Casting for nothing is an alternative cost, so it rules out any other (CR 118.9a). */
export function isPermitted(game: Game, id: Id, action: Action, { spellsOnly, free, as, using }: Permission): boolean {
  const { alternative } = action;
  if (using !== undefined) return alternative?.name === using;
  if (action.kind === ActionKind.PlayLand) return !spellsOnly && action.ability === null;
  if (action.kind !== ActionKind.Cast || (as === "adventure" && action.face !== cardOf(game, id))) return false;
  if (alternative?.name === "fuse") return free === true && zoneOf(game, id) === Zone.Hand;
  if (alternative?.from !== undefined) return false;
  if (free) return alternative === null || alternative.prototype !== undefined;
  return action.listed && ((as !== "flashback" && as !== "escape") || alternative === null);
}

/** Asks about a card as the land or spell that a move would make of it (CR 601.3e). */
export const fitsAsPlayed = (game: Game, filter: Filter, id: Id, action: Action, frame: Frame): boolean =>
  asIfShowing(game, id, spellFace(game, action), controllerOf(game, id), () => matches(game, filter, id, frame));

/** A card may fit a class only by the other face that it could be played as, which `fitsAsPlayed` then judges. */
function candidatesOf(game: Game, { affects, frame, modification }: InForce<"mayPlay">): readonly Id[] {
  const members = select(game, affects, frame);
  if (modification.filter || typeof affects === "string" || affects.kind !== "all") return members;
  const twoFaced = allIn(game, classOf(affects.filter).zone).filter(
    (id) => cardOf(game, id).faces.length > 1 && !members.includes(id),
  );
  return twoFaced.length === 0 ? members : [...members, ...twoFaced];
}

/**
 * False only for a permission that stays useless to a player until the layers run again. Many outlive their cards, and
 * most of those cards can be played only as a sorcery.
 */
export function mayBeOfUse(game: Game, seat: Seat, rule: InForce<"mayPlay">, atAnySpeed: boolean): boolean {
  const { modification, locked, frame } = rule;
  if (frame.controller !== seat && modification.who === undefined && !modification.byOwner) return false;
  // A shuffle changes which card a place in a library holds.
  const mayBePlayed = (id: Id) => atAnySpeed || zoneOf(game, id) === Zone.Library || cardOf(game, id).castsAsInstant;
  return locked === null || locked.some((id) => exists(game, id) && mayBePlayed(id));
}

/** The cards that one `mayPlay` effect lets a player play now, each with the actions that it allows. */
export function permittedBy(game: Game, seat: Seat, rule: InForce<"mayPlay">): Move[] {
  const { modification: permission, affects, locked, frame } = rule;
  if (!permission.byOwner && !includes(game, permission.who ?? "you", seat, frame)) return [];
  if (permission.once && permitsUsed(game, frame.source).some((used) => sameText(used, permission))) return [];
  const ofClass = locked === null && typeof affects !== "string" && affects.kind === "all" ? affects.filter : undefined;
  const moves: Move[] = [];
  for (const object of locked ?? candidatesOf(game, rule)) {
    if (!exists(game, object) || zoneOf(game, object) === Zone.Battlefield || zoneOf(game, object) === Zone.Stack)
      continue;
    if (permission.byOwner && ownerOf(game, object) !== seat) continue;
    // CR 702.170d.
    if ((permission.later || permission.as === "plot") && read(game, object, Field.ArrivedOnTurn) === game.turn)
      continue;
    for (const action of cardOf(game, object).actions) {
      if (!isPermitted(game, object, action, permission)) continue;
      if (ofClass && !fitsAsPlayed(game, ofClass, object, action, frame)) continue;
      if (!permission.filter || fitsAsPlayed(game, permission.filter, object, action, frame))
        moves.push({ object, action, permission });
    }
  }
  return moves;
}

export const isPermission = (rule: RuleInForce): rule is InForce<"mayPlay"> => rule.kind === "mayPlay";

function permitsUsed(game: Game, source: Id): readonly Modification[] {
  const noted = notesOn(game, source).permitsUsed;
  return noted?.turn === game.turn ? noted.used : [];
}

/** For a permission that is good for one card. Where its source gives several that would do, the player says which. */
export function useUp(game: Game, seat: Seat, { object, action, permission }: Move): void {
  const allowing = game.rules
    .filter(isPermission)
    .filter(
      (each) =>
        each.modification.once &&
        permittedBy(game, seat, each).some((move) => move.object === object && move.action === action),
    );
  const own = allowing.find((each) => each.modification === permission);
  if (own === undefined) return;
  const rule = chooseAmong(
    game,
    question(seat, "oneOf", own.frame),
    allowing.filter(({ frame }) => frame === own.frame),
    ({ modification }) => ({ word: modification.filter?.types?.join(" ") }),
  );
  const lasting = game.lasting.findIndex(
    ({ modifications, locked }) => locked === rule.locked && modifications.includes(rule.modification),
  );
  if (lasting < 0)
    note(game, rule.frame.source, {
      permitsUsed: { turn: game.turn, used: [...permitsUsed(game, rule.frame.source), rule.modification] },
    });
  else {
    game.lasting = game.lasting.toSpliced(lasting, 1);
    changed(game, Aspect.Effects);
  }
}

export function isGivenFlash(game: Game, seat: Seat, id: Id, action: Action): boolean {
  const allows = (activating?: string) =>
    rulesOn(game, id, "asThoughFlash").some(({ modification }) => modification.activating === activating);
  if (action.ability?.kind === "activated")
    return allows(action.price.loyalty === null ? (action.ability.keyword ?? "") : "loyalty");
  return action.kind === ActionKind.Cast && asIfShowing(game, id, spellFace(game, action), seat, allows);
}

/** CR 401.5: a new top card is seen once the spell or ability that uncovered it is done. */
export function showTopCards(game: Game): void {
  for (let seat = 0; seat < game.seats; seat++) {
    const top = firstIn(game, seat, Zone.Library);
    if (top === NONE) continue;
    for (const { modification } of rulesOn(game, seat, "showTopCard")) {
      if (modification.revealed) showToAll(game, top);
      else showTo(game, seat, top);
    }
  }
}
