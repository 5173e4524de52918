import type { Instruction, StackEntryView } from "stackwise/engine";
import type { GameState } from "../../src/games/protocol.ts";
import { sidesOf, stepsOf } from "../../src/play/words.ts";

export type Tone = "harm" | "good" | "neutral" | "combat";

/** An arrow between two things on the table, by the ids in their `data-ids`. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly tone: Tone;
  readonly unsure?: boolean;
  /** Of an entry that waits beneath another. */
  readonly later?: boolean;
  readonly amount?: number | undefined;
}

const HARM = [
  "damage",
  "dealDamage",
  "destroy",
  "counter",
  "fight",
  "loseLife",
  "discard",
  "mill",
  "sacrifice",
  "exile",
];
const GOOD = ["gainLife", "draw", "untap"];

export const toneOf = ({ kind }: Instruction): Tone =>
  HARM.includes(kind) ? "harm" : GOOD.includes(kind) ? "good" : "neutral";

export const stepId = (entry: StackEntryView, index: number) => `${entry.id}/${index}`;

function entryLinks(entry: StackEntryView): Link[] {
  const links = stepsOf(entry.instructions).flatMap((step, index): Link[] => {
    const common = { from: stepId(entry, index), tone: toneOf(step) };
    return [
      ...step.actsOn.map((to, at) => ({ ...common, to, amount: step.amounts?.[at], unsure: step.conditional })),
      ...step.possible.map((to) => ({ ...common, to, unsure: true })),
    ];
  });
  const onlyTargeted = entry.targets.filter((id) => !links.some(({ to }) => to === id));
  return [...links, ...onlyTargeted.map((to): Link => ({ from: entry.id, to, tone: "neutral", unsure: true }))];
}

/** What the stack will act on, who blocks whom, and attacks on anything but a player. */
export function linksIn({ view, casting }: GameState): Link[] {
  const players = view.players.map(({ id }) => id);
  const combat = sidesOf(view)
    .flatMap(({ battlefield }) => battlefield)
    .flatMap(({ id, attacking, blocking = [] }) =>
      (attacking && !players.includes(attacking) ? [attacking] : blocking).map(
        (to): Link => ({ from: id, to, tone: "combat" }),
      ),
    );
  // A spell that is still being aimed would point at everything that is lit.
  const stack = view.stack
    .flatMap((entry, depth) => entryLinks(entry).map((link) => ({ ...link, later: depth > 0 })))
    .filter(({ unsure }) => !(casting && unsure));
  return [...stack, ...combat];
}
