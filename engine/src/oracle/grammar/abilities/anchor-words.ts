import type { Ability, Condition } from "../../../card/index.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

function onlyIfChosen(ability: Ability, word: string): Ability | undefined {
  const chose: Condition = { kind: "chose", word };
  const also = (condition?: Condition): Condition => (condition ? { kind: "and", of: [chose, condition] } : chose);
  if (ability.kind === "triggered")
    return { ...ability, events: ability.events.map((event) => ({ ...event, while: also(event.while) })) };
  return ability.kind === "static" || ability.kind === "replacement"
    ? { ...ability, condition: also(ability.condition) }
    : undefined;
}

function anchored({ among, options }: { among: string[]; options: Ability[] }) {
  const abilities = options.map((ability, index) => onlyIfChosen(ability, among[index] as string));
  const change = { kind: "first", effects: [{ kind: "chooseValue", value: "word", among }] };
  const choice = { kind: "replacement", event: { on: "enter", subject: "self" }, change };
  return abilities.includes(undefined) ? undefined : [choice, ...abilities];
}

/** "Choose Khans or Dragons", with an ability for each word, in that order (CR 614.12c). */
export const anchorWords: Rules = {
  line: [
    synonym(
      "as ~ enters [the battlefield], choose {among.0:name} or {among.1:name}. • {options.0:ability}. • {options.1:ability}",
      undefined,
      { read: anchored },
    ),
  ],
  trigger: [phrase("at {0:momentWhile}")],
  momentWhile: [phrase("{moment} while {while:conditions}")],
  valueChoice: [
    phrase(
      "the word {among.0:name} or {among.1:name}",
      { value: "word" },
      { printIf: ({ among }: { among?: string[] }) => /^\p{Lu}/u.test(String(among)) },
    ),
  ],
  condition: [phrase("the chosen word is {word:name}", { kind: "chose" })],
};
