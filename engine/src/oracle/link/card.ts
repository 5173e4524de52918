import { type Ability, type CardDefinition, walk } from "../../card/index.ts";
import { spellOut } from "../../keywords/spell-out.ts";

/** Words that lean on another of the card's abilities (CR 607.2), each with the choice or the exile that it needs. */
const NEEDS: Record<string, string> = {
  chosenPlayer: "player",
  chosenColor: "color",
  linked: "exile",
  chosenObject: "object",
};

/** With several choices, or a choice by several players, nothing tells which object "the chosen" one is. */
function choosesOneObject(card: CardDefinition): boolean {
  const choices: Record<string, unknown>[] = [];
  walk(card, (node) => {
    if (node.kind === "choose" && "what" in node) choices.push(node);
    return true;
  });
  const [choice, another] = choices;
  const { kind, count, upTo, filter } = (choice?.what ?? {}) as Record<string, unknown>;
  return kind === "choose" && Boolean(filter) && !(another ?? choice?.who ?? count ?? upTo);
}

/** What the card refers to that none of its abilities gives: "the chosen type" with no choice. */
export function missingLink(card: CardDefinition): string | undefined {
  const [needed, given] = [new Set<string>(), new Set<unknown>()];
  const visit = (part: object): void =>
    walk(part, (node) => {
      if (node.kind === "keyword") visit(spellOut(node as Ability).filter(({ kind }) => kind !== "keyword"));
      given.add(
        node.kind === "chooseValue" ? node.value : node.exile || node.keyword === "delve" ? "exile" : node.kind,
      );
      if (typeof node.chosen === "string") needed.add(node.chosen);
      for (const value of Object.values(node))
        if (typeof value === "string" && Object.hasOwn(NEEDS, value)) needed.add(NEEDS[value] as string);
      return true;
    });
  if (!/chosen|linked/.test(JSON.stringify(card))) return undefined;
  visit(card);
  if (choosesOneObject(card)) given.add("object");
  return [...needed].find((need) => !given.has(need));
}
