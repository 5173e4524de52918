import { Mana, Type } from "../../profile/bits.ts";
import { Help, type Price } from "../../profile/price.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { colorsOf, hasType, isCreature, isTapped } from "../../state/objects.ts";
import { objectsIn } from "../../state/zones.ts";
import { unitTypes } from "./solve.ts";
import type { Supply } from "./supply.ts";
import { NO_WAYS } from "./ways.ts";

/** Adds to a supply what only some prices can use: the snow of its sources, and permanents to tap in place of mana. */
export function addSpecialUnits(game: Game, supply: Supply, { help, waterbend, tap }: Price, frame: Frame): void {
  for (let unit = 0; unit < supply.size; unit++) {
    const source = supply.sources[unit] as Id;
    if (source !== NONE && hasType(game, source, Type.Snow))
      supply.types[unit] = (supply.types[unit] as number) | Mana.Snow;
  }
  if (help === 0 && waterbend.value + waterbend.xs === 0) return;

  const sources = supply.sources.slice(0, supply.size);
  // CR 701.67b: only so much of the cost may be waterbent.
  let bendable = waterbend.generic + waterbend.xs * frame.x;
  for (const id of objectsIn(game, supply.seat, Zone.Battlefield)) {
    if (isTapped(game, id) || supply.forks.some((ways) => ways[0]?.source === id)) continue;
    const unit = sources.indexOf(id);
    const convokes = (help & Help.Convoke) !== 0 && isCreature(game, id);
    const improvises = (help & Help.Improvise) !== 0 && hasType(game, id, Type.Artifact);
    const bends = unit < 0 && !(tap && id === frame.source) && hasType(game, id, Type.Artifact | Type.Creature);
    if (!convokes && !improvises && !(bends && bendable-- > 0)) continue;
    const colors = convokes ? unitTypes(colorsOf(game, id), true) : 0;
    // A source of one mana is one unit either way, and a source of more is better used for its mana.
    if (unit !== sources.lastIndexOf(id)) continue;
    supply.helpers ??= new Map();
    supply.helpers.set(id, colors);
    if (unit < 0) supply.add(colors, id, NO_WAYS);
    else supply.types[unit] = (supply.types[unit] as number) | colors;
  }
}
