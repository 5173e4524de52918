import type { Jointly } from "../card/filter.ts";
import { LAND_TYPES } from "../card/subtypes.ts";
import { pick } from "../choice/ask.ts";
import type { PickPurpose, Question } from "../choice/decision.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { powerOf } from "../state/objects.ts";
import { hasSubtype, manaValueOf, noteRead } from "./characteristics.ts";
import { countDistinct } from "./distinct.ts";
import { evaluate } from "./quantity.ts";
import { creatureTypesOf } from "./relations.ts";

const DIFFERING = { differentNames: "names", differentPowers: "powers", differentManaValues: "manaValues" } as const;

function goTogether(game: Game, jointly: Jointly, ids: readonly Id[], frame: Frame): boolean {
  const first = ids[0] as Id;
  for (const id of ids) noteRead(game, id);
  if (typeof jointly !== "string") {
    const stat = jointly.total === "power" ? powerOf : manaValueOf;
    return ids.reduce((total, id) => total + stat(game, id), 0) <= evaluate(game, jointly.atMost, frame);
  }
  if (ids.length === 1) return true;
  if (jointly !== "sharedLandType" && jointly !== "sharedCreatureType")
    return countDistinct(game, ids, DIFFERING[jointly]) === ids.length;
  const types = jointly === "sharedLandType" ? LAND_TYPES : creatureTypesOf(game, first);
  return types.some((type) => ids.every((id) => hasSubtype(game, id, type)));
}

/** Picks one at a time, each from those that go with the ones before, until the player picks none. */
export function pickJointly(
  game: Game,
  asked: Question<PickPurpose>,
  jointly: Jointly,
  options: readonly Id[],
  most: number,
): readonly Id[] {
  let picked: readonly Id[] = [];
  while (picked.length < most) {
    const left = options.filter(
      (id) => !picked.includes(id) && goTogether(game, jointly, [...picked, id], asked.frame as Frame),
    );
    const next = pick(game, asked, left, 0, 1);
    if (next.length === 0) break;
    picked = [...picked, ...next];
  }
  return picked;
}
