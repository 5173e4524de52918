import type { Filter } from "../card/index.ts";
import type { Modification } from "../card/modification.ts";
import { Keyword } from "../profile/bits.ts";
import { attachedTo } from "../query/attached.ts";
import { matches } from "../query/filter.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { controllerOf, hasKeyword, hostOf, isPlayer, profileOf, zoneOf } from "../state/objects.ts";
import { withChosen } from "./layers/chosen.ts";
import { frameOf } from "./listeners.ts";
import { isProhibited } from "./prohibitions.ts";

function fitsAny(game: Game, qualities: readonly Filter[], holder: Id, source: Id): boolean {
  return qualities.length > 0 && qualities.some((quality) => matches(game, quality, source, frameOf(game, holder)));
}

/** CR 702.16. */
export const isProtectedFrom = (game: Game, id: Id, source: Id): boolean =>
  fitsAny(game, profileOf(game, id).protections, id, source);

/** The same for what is attached to it, which an effect may exempt from the protection that it gives (CR 702.16n). */
export function shedsAttachment(game: Game, host: Id, id: Id): boolean {
  if (!isProtectedFrom(game, host, id)) return false;
  const spares = (giver: Id, change: Modification) =>
    change.kind === "gain" &&
    (change.keepsYours ? controllerOf(game, giver) === controllerOf(game, id) : change.keepsSource && giver === id);
  const exempt = attachedTo(game, host)
    .flatMap((giver) =>
      profileOf(game, giver)
        .statics.flatMap(({ ability }) => ability.modifications)
        .flatMap((change) => (spares(giver, change) ? [withChosen(game, change, frameOf(game, giver))] : [])),
    )
    .flatMap((change) => (change.kind === "gain" ? change.abilities : []))
    .map((ability) => ("filter" in ability ? ability.filter : undefined));
  const others = profileOf(game, host).protections.filter((quality) => !exempt.includes(quality));
  return hostOf(game, id) !== host || fitsAny(game, others, host, id);
}

function targeting(id: Id, by: Frame): GameEvent {
  const event = new GameEvent("target", id, by.source, by.controller, 1);
  if (by.entry === by.source) event.from = Zone.Stack;
  return event;
}

/** Shroud, hexproof and protection, which guard only permanents and players (CR 702.18a, 702.11, 702.16b). */
export function canBeTargeted(game: Game, id: Id, by: Frame): boolean {
  if (game.rules.length > 0 && game.table.restricted.target && isProhibited(game, targeting(id, by))) return false;
  if (zoneOf(game, id) !== Zone.Battlefield && !isPlayer(game, id)) return true;
  if (hasKeyword(game, id, Keyword.Shroud) || isProtectedFrom(game, id, by.source)) return false;
  return (
    controllerOf(game, id) === by.controller ||
    rulesOn(game, id, "ignoreHexproof").some(({ frame }) => frame.controller === by.controller) ||
    !(hasKeyword(game, id, Keyword.Hexproof) || fitsAny(game, profileOf(game, id).hexproofFrom, id, by.source))
  );
}
