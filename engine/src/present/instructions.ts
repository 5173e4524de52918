import type { Ability, Effect } from "../card/index.ts";
import { once } from "../profile/once.ts";
import { stackEntryNodeReach } from "../reach/index.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import type { StackEntry } from "../state/records.ts";
import { effectInWords } from "../view/effect-words.ts";
import type { Instruction } from "./view-schema.ts";

const textsOf = /* @__PURE__ */ once((_: readonly Effect[]) => new Map<Effect, string>());

/** One of an entry's instructions in words. */
export function instructionText(node: Effect, entry: Pick<StackEntry, "kind" | "effects">): string {
  const effects = [...entry.effects];
  const ability: Ability =
    entry.kind === "spell" ? { kind: "spell", effects } : { kind: "activated", cost: {}, effects };
  const texts = textsOf(entry.effects);
  if (!texts.has(node)) texts.set(node, effectInWords(node, ability));
  return texts.get(node) as string;
}

/** A stack entry's instructions as a tree, each with its words and its reach in the caller's names for things. */
export function presentInstructions(
  game: Game,
  entry: StackEntry,
  viewer: Seat,
  nameOf: (id: Id) => string,
): Instruction[] {
  const records = stackEntryNodeReach(game, entry, { viewer });
  const inside = (parent: number): Instruction[] =>
    records.flatMap((record, index) => {
      const { node, parent: own, actsOn, aimedAt, possible, amounts, ...rest } = record;
      if (own !== parent) return [];
      const named = { actsOn: actsOn.map(nameOf), aimedAt: aimedAt.map(nameOf), possible: possible.map(nameOf) };
      const text = record.kind === "enchant" ? "Enchant its target" : instructionText(node, entry);
      return { text, ...rest, ...named, amounts: amounts && [...amounts], nodes: inside(index) };
    });
  return inside(NONE);
}
