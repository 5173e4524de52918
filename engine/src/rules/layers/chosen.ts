import type { Ability, Color, Modification } from "../../card/index.ts";
import { once } from "../../profile/once.ts";
import { chosenFor } from "../../query/characteristics.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";

const guardsAgainstChosen = (ability: Ability) =>
  ability.kind === "keyword" && "filter" in ability && ability.filter?.chosen === "color";

/** What a modification needs to have been chosen for its source, with its versions so far for each word. */
const choiceIn = once((change: Modification) => ({
  value:
    change.kind === "gain"
      ? change.abilities.some(guardsAgainstChosen) && "color"
      : (change.kind === "types" || change.kind === "colors") && change.chosen,
  versions: new Map<string, Modification>(),
}));

function filledIn(change: Modification, word: string): Modification {
  const colors = word === "" ? [] : [word as Color];
  if (change.kind === "colors") return { kind: "colors", colors, ...((change.add || word === "") && { add: true }) };
  if (change.kind === "types") {
    const { chosen: _, ...rest } = change;
    return word === "" ? { kind: "types" } : { ...rest, subtypes: [...(rest.subtypes ?? []), word] };
  }
  if (change.kind !== "gain") return change;
  const abilities = change.abilities.flatMap((ability) =>
    guardsAgainstChosen(ability) ? colors.map((color) => ({ ...ability, filter: { colors: [color] } })) : [ability],
  );
  return { kind: "gain", abilities };
}

/** The modification with "the chosen" type or colour written out. With nothing chosen, that part does nothing. */
export function withChosen(game: Game, change: Modification, frame: Frame): Modification {
  const { value, versions } = choiceIn(change);
  if (!value) return change;
  const word = chosenFor(game, frame, value);
  const version = versions.get(word) ?? filledIn(change, word);
  versions.set(word, version);
  return version;
}
