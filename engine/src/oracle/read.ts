import type { Ability } from "../card/index.ts";
import { grammar } from "./grammar/index.ts";
import { costNamesOf, linkAbility } from "./link/abilities.ts";
import type { Surroundings } from "./link/scope.ts";
import { UNSOUND } from "./link/surface.ts";
import { Input } from "./syntax/grammar.ts";
import { lineTokens } from "./text.ts";

export type Reading = { abilities: Ability[] } | { clause: string };

/** The sentence in which reading stopped. */
function sentenceAt(line: string, input: Input): string {
  const stops = input.words.slice(0, input.furthest).filter((word) => word === ".").length;
  return line.split(/(?<=\.)/)[stops]?.replace(/^[ •]+/, "") || line;
}

/** The first reading of a line, or of all a spell's instructions, that can be linked. */
export function readAbilities(line: string, rule: "line" | "spellText", face: Surroundings): Reading {
  const input = new Input(grammar, lineTokens(line));
  const readings = input.readAll(rule);
  for (const reading of readings) {
    const abilities = [reading].flat() as Ability[];
    const around = { ...face, costNames: face.costNames?.concat(costNamesOf(abilities)) };
    try {
      return { abilities: abilities.map((ability) => linkAbility(ability, around)) };
    } catch (thrown) {
      if (thrown !== UNSOUND) throw thrown;
    }
  }
  return { clause: (readings.length > 0 ? line : sentenceAt(line, input)).replace(/\.$/, "") };
}
