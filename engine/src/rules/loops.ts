import type { Game } from "../state/game.ts";
import { NONE } from "../state/ids.ts";
import { Field, Status, Zone } from "../state/layout.ts";
import { read } from "../state/objects.ts";
import { lifeOf } from "../state/seats.ts";
import { countIn, firstIn, nextAfter } from "../state/zones.ts";
import { countersOn } from "./counters.ts";

/** Ordinary play never has this many resolutions in a row with no choice in them. */
const FIRST_CHECK = 64;

const DEPTH_BITS = 0x3f;

const FIELDS = [Field.Serial, Field.Power, Field.Toughness, Field.Damage];

const mix = (hash: number, value: number) => Math.imul(hash ^ value, 0x01000193) ^ (hash >>> 15);

/** The same for two states that differ only in which incarnation each object is. */
function fingerprint(game: Game): number {
  let hash = game.stack.length;
  for (let seat = 0; seat < game.seats; seat++) {
    hash = mix(mix(hash, lifeOf(game, seat)), countersOn(game, seat));
    for (let zone = Zone.Library; zone <= Zone.Command; zone++) hash = mix(hash, countIn(game, seat, zone));
    let permanents = 0;
    for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
      const status = read(game, id, Field.Status);
      const fields = status & Status.Token ? FIELDS.slice(1) : FIELDS;
      permanents += fields.reduce(
        (own, field) => mix(own, read(game, id, field)),
        mix(status & Status.Tapped, countersOn(game, id)),
      );
    }
    hash = mix(hash, permanents | 0);
  }
  return hash;
}

/**
 * Called after each resolution: whether the game has come back to a state with nobody having had a choice on the
 * way, which is a draw (CR 104.4b). Brent's method finds a cycle of any length with one mark.
 */
export function isInMandatoryLoop(game: Game): boolean {
  const count = ++game.forcedResolutions;
  if (count < FIRST_CHECK) return false;
  // The mark's low bits are the depth of the stack, so one that is merely draining needs no fingerprint.
  const depth = game.stack.length & DEPTH_BITS;
  const isMarked = (count & (count - 1)) === 0;
  if (!isMarked && depth !== (game.loopMark & DEPTH_BITS)) return false;
  const print = (fingerprint(game) & ~DEPTH_BITS) | depth;
  if (count > FIRST_CHECK && print === game.loopMark) return true;
  if (isMarked) game.loopMark = print;
  return false;
}
