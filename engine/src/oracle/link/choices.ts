import type { Ability } from "../../card/index.ts";
import { kindOf, ownParts, pick, rewrite } from "../syntax/tree.ts";

/** "The chosen type" is whichever sort of type the card has a player choose (CR 607.2d). */
export function withChosenType(abilities: Ability[]): Ability[] {
  const made = ownParts(abilities, (part) => kindOf(part) === "chooseValue").map((choice) => pick(choice, ["value"]));
  const type = ["creatureType", "landType", "cardType"].find((sort) => made.includes(sort)) ?? "creatureType";
  return type === "creatureType"
    ? abilities
    : rewrite(abilities, (part, key) => (key === "chosen" && part === "creatureType" ? type : undefined));
}
