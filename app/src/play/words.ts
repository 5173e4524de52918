// What the page and the terminal both say about a view. The page bundles this file, so it imports only types.
import type { CardView, GameResult, GameView, Instruction, MoveView, PlayerView } from "stackwise/engine";

export const STEP_NAMES: Record<GameView["step"], string> = {
  untap: "Untap",
  upkeep: "Upkeep",
  draw: "Draw",
  main1: "Main 1",
  beginCombat: "Combat",
  declareAttackers: "Attack",
  declareBlockers: "Block",
  firstStrikeDamage: "First strike",
  combatDamage: "Damage",
  endCombat: "End combat",
  main2: "Main 2",
  end: "End",
  cleanup: "Cleanup",
};

export type NameOf = (id: string) => string;

/** The viewer, and then the opponent. */
export const sidesOf = ({ players, seat }: GameView) => [players[seat], players[1 - seat]] as [PlayerView, PlayerView];

export const ZONES = ["hand", "library", "graveyard", "exile", "command"] as const;
export type ZoneName = (typeof ZONES)[number];

/** Those that the viewer knows, topmost first. */
export function cardsIn(player: PlayerView, zone: ZoneName): CardView[] {
  if (zone === "library") return player.library.map(({ card }) => card);
  return zone === "graveyard" ? player.graveyard.toReversed() : player[zone];
}

export const cardsOf = ({ players, stack }: GameView): CardView[] => [
  ...players.flatMap((player) => [...player.battlefield, ...ZONES.flatMap((zone) => cardsIn(player, zone))]),
  ...stack.flatMap(({ card }) => card ?? []),
];

export function namesIn(view: GameView): NameOf {
  const names = new Map([...cardsOf(view), ...view.stack, ...view.players].map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? "a card";
}

const times = (name: string, count: number) => (count > 1 ? `${name} ×${count}` : name);

/** "Mountain ×2", "Shock". */
export const tallied = (names: readonly string[]): string[] =>
  [...new Set(names)].map((name) => times(name, names.filter((other) => other === name).length));

/** "2 poison", "monarch". */
export const tokensOn = ({ counters = {}, designations = {} }: CardView | PlayerView): string[] => [
  ...Object.entries(counters).map(([kind, count]) => (/^[+-]/.test(kind) ? times(kind, count) : `${count} ${kind}`)),
  ...Object.entries(designations).map(([name, level]) => (level > 1 ? `${name} ${level}` : name)),
];

/** All that is true of a card and is not printed on it. */
export function notesOn(card: CardView, nameOf: NameOf): string[] {
  const notes = [
    card.doomed && (card.doomed === "certain" ? "doomed" : "may be doomed"),
    card.phasedOut && "phased out",
    card.tapped && "tapped",
    card.summoningSick && !card.keywords.includes("haste") && "summoning sick",
    card.attacking !== undefined && `attacking ${card.attacking === null ? "nothing" : nameOf(card.attacking)}`,
    card.blocking && `blocking ${card.blocking.map(nameOf).join(" and ")}`,
    card.damage && `${card.damage} damage`,
    ...tokensOn(card),
    ...Object.values(card.chosen ?? {}).map((value) => `chose ${value}`),
    card.attachedTo && `on ${nameOf(card.attachedTo)}`,
  ];
  return notes.filter((note) => typeof note === "string");
}

/** The instructions that do something themselves, without the "if"s and "may"s around them. */
export const stepsOf = (instructions: readonly Instruction[]): Instruction[] =>
  instructions.flatMap((each) => (each.nodes.length > 0 ? stepsOf(each.nodes) : each));

/** "Hill Giant (2), Llanowar Elves (1)", or "one of …". Empty if it acts on nothing in sight. */
export function reachInWords({ actsOn, amounts, possible }: Instruction, nameOf: NameOf): string {
  const names = actsOn.map((id, at) => (amounts ? `${nameOf(id)} (${amounts[at]})` : nameOf(id)));
  const listed = (all: string[]) => tallied(all).join(", ");
  return possible.length > 0 ? `perhaps ${listed(possible.map(nameOf))}` : listed(names);
}

/** A life total once the stack has resolved, if that changes it. */
export function lifeAfterStack({ life, afterStack }: PlayerView): string | null {
  const { min = life, max = life } = afterStack?.life ?? {};
  if (min === max) return min === life ? null : String(min);
  return `${min} to ${max}`;
}

export const resultInWords = ({ winner }: GameResult, seat: number) =>
  winner === null ? "The game is a draw" : winner === seat ? "You win" : "You lose";

export const chance = (probability: number) => `${Math.round(100 * probability)}%`;

/** Of two Mountains in hand, a list needs only one. Permanents that read alike may differ, in damage say, and all stay. */
export const distinctMoves = (moves: readonly MoveView[]): MoveView[] => [
  ...new Map(moves.map((move) => [move.kind === "activate" ? move.id : move.label, move])).values(),
];

/** Adds an item or takes it out. Past the limit, the oldest gives way. */
export const toggled = <Item>(items: readonly Item[], item: Item, most = Number.POSITIVE_INFINITY): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item].slice(-most);
