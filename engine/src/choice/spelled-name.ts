import type { Answer, Decision } from "./decision.ts";

/** A card name need not be among the options, which cannot list every card: it may be spelled out after this mark. */
const SPELLED = -1;

export const LONGEST_NAME = 200;

export const takesAnyName = (decision: Decision): boolean => decision.kind === "option" && decision.purpose === "name";

export const answerNaming = (name: string): Answer => [
  SPELLED,
  ...Array.from({ length: name.length }, (_, at) => name.charCodeAt(at)),
];

/** The name that an answer spells out, if it is such an answer and what it spells could be a card's name. */
export function nameIn([mark, ...codes]: Answer): string | undefined {
  if (mark !== SPELLED || codes.length > LONGEST_NAME || codes.some((code) => code < 32 || code > 0xffff))
    return undefined;
  const name = String.fromCharCode(...codes).trim();
  return name === "" || / token$/i.test(name) ? undefined : name;
}
