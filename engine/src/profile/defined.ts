import type { Ability, Face } from "../card/index.ts";

/** "This card is all colors", "… is also a Rogue": true in every zone (CR 604.3), and so built into the face's profile. */
export const isFixedDefinition = (ability: Ability): boolean =>
  ability.kind === "static" &&
  ability.defining === true &&
  ability.modifications.every(({ kind }) => kind === "colors" || kind === "types");

export function fixedDefinitions({ abilities = [] }: Face) {
  const changes = abilities.flatMap((ability) =>
    ability.kind === "static" && isFixedDefinition(ability) ? ability.modifications : [],
  );
  const types = changes.filter((change) => change.kind === "types");
  return {
    colors: changes.find((change) => change.kind === "colors")?.colors,
    subtypes: types.flatMap(({ subtypes = [] }) => subtypes),
    everyCreatureType: types.some(({ everyCreatureType }) => everyCreatureType),
  };
}
