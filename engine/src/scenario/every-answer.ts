import { faultIn } from "../choice/check.ts";
import { type Answer, type Decision, NO, type Option, YES } from "../choice/decision.ts";
import { Type } from "../profile/bits.ts";
import { attachedTo } from "../query/attached.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Field, Status, Zone } from "../state/layout.ts";
import { hasStatus, hasType, isCreature, profileOf, read, zoneOf } from "../state/objects.ts";
import type { References } from "./references.ts";

/** Any decision but priority and the declarations of combat. */
export type Inquiry = Exclude<Decision, { kind: "priority" | "attack" | "block" }>;

const TELLING = [Field.Zone, Field.Holder, Field.Card, Field.Profile, Field.Status, Field.PlusOneCounters];

const isPlainLand = (game: Game, id: Id) =>
  hasType(game, id, Type.Land) && !isCreature(game, id) && attachedTo(game, id).length === 0;

const isTargeted = ({ stack }: Game, id: Id) =>
  stack.some(({ frame }) => frame.targets.some((ids) => ids.includes(id)));

/** The same for cards and lands that nothing tells apart, so that 60 Mountains are one choice. */
export function likenessOf(game: Game, id: Id, references: References): string {
  const zone = zoneOf(game, id);
  const isPlain = zone === Zone.Battlefield ? isPlainLand(game, id) : zone <= Zone.Graveyard && zone >= Zone.Library;
  if (!isPlain || hasStatus(game, id, Status.HasNotes) || isTargeted(game, id)) return `#${id}`;
  return `${TELLING.map((field) => read(game, id, field))} ${references.labelOf(game, id)}`;
}

export const takesOrder = ({ purpose }: Inquiry): boolean => purpose === "order" || purpose === "triggerOrder";

/** Each way to take `size` more of the groups' members, where members of a group are alike. */
function* selections(groups: number[][], size: number, ordered: boolean, taken: number[], from = 0): Generator<Answer> {
  if (size === 0) {
    yield [...taken];
    return;
  }
  let left = groups.reduce((sum, group, index) => (index < from ? sum : sum + group.length), 0);
  for (let index = from; index < groups.length && left >= size; index++) {
    const group = groups[index] as number[];
    if (!ordered) left -= group.length;
    if (group.length === 0) continue;
    taken.push(group.shift() as number);
    yield* selections(groups, size - 1, ordered, taken, ordered ? 0 : index);
    group.unshift(taken.pop() as number);
  }
}

function* divisions(parts: number, total: number, least: number): Generator<Answer> {
  if (parts === 1) yield [total];
  else {
    for (let first = total - least * (parts - 1); first >= least; first--)
      for (const rest of divisions(parts - 1, total - first, least)) yield [first, ...rest];
  }
}

export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/**
 * There are more creature types than ways to try, and those that the game's objects have are the ones that matter. It
 * reads the rows, as the card table of a masked game still holds the hidden cards.
 */
function likeliestFirst(game: Game, options: readonly Option[]): Option[] {
  const present = new Set(Array.from({ length: game.slots }, (_, slot) => profileOf(game, slot).subtypes).flat());
  const isAbsent = ({ word = "" }: Option) => Number(!present.has(word));
  return options.toSorted((a, b) => isAbsent(a) - isAbsent(b));
}

/** The legal answers, those that do the most first. A pick or an option starts with `given`. */
export function* everyAnswer(
  game: Game,
  decision: Inquiry,
  references: References,
  given: Answer = [],
): Generator<Answer> {
  switch (decision.kind) {
    case "confirm":
      yield* decision.purpose === "mulligan" ? [NO, YES] : [YES, NO];
      return;
    case "number":
      if (decision.allowed) yield* decision.allowed.toReversed().map((number) => [number]);
      else for (let number = decision.max; number >= decision.min; number--) yield [number];
      return;
    case "divide":
      yield decision.suggested;
      for (const amounts of divisions(decision.among.length, decision.total, decision.least))
        if (String(amounts) !== String(decision.suggested) && faultIn(game, decision, amounts) === null) yield amounts;
      return;
  }
  if (decision.kind === "option" && decision.allowed) {
    yield* decision.allowed.filter((set) => given.every((id) => set.includes(id)));
    return;
  }
  const ids = decision.kind === "pick" ? decision.options : likeliestFirst(game, decision.options).map(({ id }) => id);
  const groups = grouped(
    ids.filter((id) => !given.includes(id)),
    (id) => (decision.kind === "pick" ? likenessOf(game, id, references) : id),
  );
  for (let size = given.length > 0 ? decision.min : decision.max; size >= decision.min; size--)
    yield* selections(groups, size - given.length, takesOrder(decision), [...given]);
}
