import { pickOne, question } from "../choice/ask.ts";
import { Type } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import { Trait } from "../profile/traits.ts";
import { isMember } from "../query/filter.ts";
import { includes } from "../query/select.ts";
import { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Aspect, Field } from "../state/layout.ts";
import {
  controllerOf,
  exists,
  hasType,
  hostOf,
  isCreature,
  isPermanent,
  isPlayer,
  profileOf,
  write,
} from "../state/objects.ts";
import { playersOf } from "../state/seats.ts";
import { allIn, zoneNamed } from "../state/zones.ts";
import { changed } from "./changed.ts";
import { isProtectedFrom, shedsAttachment } from "./protection.ts";

export const isAura = (game: Game, id: Id): boolean =>
  hasType(game, id, Type.Enchantment) && profileOf(game, id).subtypes.includes("Aura");

function fitsEnchant(game: Game, { enchant }: Profile, host: Id, frame: Frame): boolean {
  if (isPlayer(game, host)) return enchant?.players !== undefined && includes(game, enchant.players, host, frame);
  return enchant?.filter !== undefined && isMember(game, enchant.filter, host, frame);
}

/** CR 301.5c, 303.4d, 702.16c-d. */
export function canAttach(game: Game, id: Id, host: Id): boolean {
  if (host === id || !exists(game, host) || shedsAttachment(game, host, id)) return false;
  const profile = profileOf(game, id);
  if (isCreature(game, id) && (profile.traits & Trait.Reconfigure) === 0) return false;
  if (isAura(game, id)) return fitsEnchant(game, profile, host, new Frame(id, controllerOf(game, id)));
  return profile.subtypes.includes("Equipment") && isPermanent(game, host) && isCreature(game, host);
}

/** For an Aura that is about to enter with this face. */
export const canEnchant = (game: Game, aura: Id, face: Profile, controller: Seat, host: Id): boolean =>
  fitsEnchant(game, face, host, new Frame(aura, controller)) && !isProtectedFrom(game, host, aura);

/** For an Aura that enters without being cast (CR 303.4f). `NONE` if it can enchant nothing. */
export function chooseHost(game: Game, aura: Id, face: Profile, controller: Seat): Id {
  const frame = new Frame(aura, controller);
  const hosts = [...playersOf(game), ...allIn(game, zoneNamed(face.enchant?.filter?.zone ?? "battlefield"))].filter(
    (host) => canEnchant(game, aura, face, controller, host),
  );
  return hosts.length === 0 ? NONE : pickOne(game, question(controller, "enchant", frame), hosts);
}

/** `NONE` unattaches. Attaching gives a new timestamp (CR 613.7e). */
export function attach(game: Game, id: Id, host: Id): void {
  if (hostOf(game, id) === host) return;
  write(game, id, Field.AttachedTo, host);
  if (host !== NONE) write(game, id, Field.Timestamp, ++game.clock);
  game.unsettled = true;
  changed(game, Aspect.Effects);
}
