import type { Modification, Of } from "../../card/index.ts";
import { Keyword, Type, typeBits } from "../../profile/bits.ts";
import { intrinsicAbilities } from "../../profile/mana-ability.ts";
import { once } from "../../profile/once.ts";
import type { Profile } from "../../profile/profile.ts";
import { familyOf } from "../../profile/subtype-family.ts";
import type { Rewritten } from "../../profile/table.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Field } from "../../state/layout.ts";
import { keywordsOf, profileOf, typesOf, write } from "../../state/objects.ts";

/** Gives an object the profile that a modification makes of its present one. */
export function rewrite(game: Game, id: Id, cause: object, change: (profile: Profile) => Rewritten): void {
  const base = profileOf(game, id);
  const profile = game.table.derive(base, cause, () => change(base));
  write(game, id, Field.Profile, profile.index);
  write(game, id, Field.Rules, profile.rules);
}

const planFor = once(({ types, supertypes, subtypes = [], replace }: Of<Modification, "types">) => {
  const added = typeBits(types);
  // CR 205.1b: becoming an artifact creature keeps the old types.
  const replacesTypes =
    replace === "all" || ((replace === "types" || replace === "both") && added !== (Type.Artifact | Type.Creature));
  const lostTypes = replacesTypes ? Type.CardTypes & ~added : 0;
  const replacedFamilies =
    replace !== undefined && replace !== "types"
      ? subtypes.reduce((families, subtype) => families | familyOf(subtype), 0)
      : 0;
  return {
    added: added | typeBits(supertypes),
    lostTypes,
    lostFamilies: lostTypes | replacedFamilies,
    // CR 305.7: a land whose type is set to a basic one loses its own abilities.
    losesAbilities: (replacedFamilies & Type.Land) !== 0 && intrinsicAbilities(subtypes).length > 0,
  };
});

export function changeTypes(game: Game, id: Id, change: Of<Modification, "types">): void {
  const { added, lostTypes, lostFamilies, losesAbilities } = planFor(change);
  write(game, id, Field.Types, (typesOf(game, id) & ~lostTypes) | added);
  if (losesAbilities) write(game, id, Field.Keywords, 0);
  if (lostFamilies & Type.Creature) write(game, id, Field.Keywords, keywordsOf(game, id) & ~Keyword.Changeling);
  if (change.everyCreatureType) write(game, id, Field.Keywords, keywordsOf(game, id) | Keyword.Changeling);
  if (change.subtypes || lostFamilies !== 0)
    rewrite(game, id, change, (profile) => withSubtypes(profile, lostFamilies, change.subtypes ?? [], losesAbilities));
}

export function loseTypes(game: Game, id: Id, change: Of<Modification, "loseTypes">): void {
  const lost = typeBits(change.types);
  if (!change.onlySubtypes) write(game, id, Field.Types, typesOf(game, id) & ~lost);
  if (lost & Type.Creature) write(game, id, Field.Keywords, keywordsOf(game, id) & ~Keyword.Changeling);
  rewrite(game, id, change, (profile) => withSubtypes(profile, lost, [], false));
}

function withSubtypes(
  profile: Profile,
  lostFamilies: number,
  added: readonly string[],
  losesAbilities: boolean,
): Rewritten {
  const subtypes = [
    ...new Set([...profile.subtypes.filter((subtype) => (familyOf(subtype) & lostFamilies) === 0), ...added]),
  ];
  const oldIntrinsic = intrinsicAbilities(profile.subtypes);
  const kept = losesAbilities ? [] : profile.abilities.filter((ability) => !oldIntrinsic.includes(ability));
  return { subtypes, abilities: [...intrinsicAbilities(subtypes), ...kept] };
}
