import type { CardView, FaceView, GameView, PlayerView, StackEntryView } from "stackwise/engine";
import { type Pile, pilesOf, rowsOf } from "./piles.ts";
import {
  lifeAfterStack,
  type NameOf,
  namesIn,
  notesOn,
  reachInWords,
  STEP_NAMES,
  sidesOf,
  stepsOf,
  tallied,
  tokensOn,
} from "./words.ts";

const joined = (parts: readonly (string | number | false | null | undefined)[], by = " ") =>
  parts.filter(Boolean).join(by);

/** "Serra Angel 4/4 (flying, tapped)". */
export function cardInBrief(card: CardView, nameOf: NameOf): string {
  const isCreature = card.power !== undefined;
  const notes = joined([...(isCreature ? card.keywords : []), ...notesOn(card, nameOf)], ", ");
  return joined([card.name, isCreature && `${card.power}/${card.toughness}`, notes && `(${notes})`]);
}

export const cardInFull = ({ name, manaCost, typeLine, text, stats }: FaceView): string =>
  joined([joined([name, manaCost]), typeLine, text, stats], "\n");

const WIDTH = 78;

/** A list under a label, broken between items. */
function labelled(label: string, items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length + 2 <= WIDTH) lines[lines.length - 1] = `${last}, ${item}`;
    else lines.push(`  ${(last === undefined ? label : "").padEnd(10)}${item}`);
  }
  return lines;
}

function playerLines(player: PlayerView, view: GameView, nameOf: NameOf): string[] {
  const { name, life, handCount, libraryCount, graveyard, exile, mana } = player;
  const permanents = view.players.flatMap(({ battlefield }) => battlefield);
  const { front, back } = rowsOf(pilesOf(permanents, player.seat));
  const inBrief = ({ cards, attachments }: Pile) => {
    const all = [cards[0], ...attachments].map((card) => cardInBrief(card, nameOf)).join(" + ");
    return joined([cards.length > 1 && cards.length, all]);
  };
  const after = lifeAfterStack(player);
  const counts = [
    joined([`${life} life`, after && `(${after} after the stack)`]),
    `hand ${handCount}`,
    `library ${libraryCount}`,
    `graveyard ${graveyard.length}`,
    exile.length > 0 && `exile ${exile.length}`,
    mana && `floating ${mana}`,
    ...tokensOn(player),
  ];
  const withCost = (card: CardView) => joined([card.name, card.manaCost]);
  return [
    `${name}: ${joined(counts, ", ")}`,
    ...labelled("in play", back.map(inBrief)),
    ...front.flatMap((pile) => labelled("", [inBrief(pile)])),
    ...labelled("command", player.command.map(withCost)),
    ...labelled("hand", tallied(player.hand.map(withCost))),
  ];
}

function entryLines(entry: StackEntryView, nameOf: NameOf): string[] {
  const { name, controller, targets, doomed, x } = entry;
  const notes = [nameOf(`player${controller}`), x > 0 && `X = ${x}`, ...entry.paid, doomed === "certain" && "doomed"];
  const steps = stepsOf(entry.instructions).map((step) => joined([step.text, reachInWords(step, nameOf)], " -> "));
  const unworked = joined([entry.text.replaceAll("\n", "; "), targets.map(nameOf).join(", ")], " -> ");
  return [
    `  ${name} (${joined(notes, ", ")})`,
    ...(steps.length > 0 ? steps : [unworked]).flatMap((line) => (line ? `    ${line}` : [])),
  ];
}

/** All that a seat sees, the opponent's side first. */
export function boardLines(view: GameView): string[] {
  const nameOf = namesIn(view);
  const [me, opponent] = sidesOf(view);
  const active = nameOf(`player${view.active}`);
  const moment = view.turn === 0 ? `${active} starts` : `Turn ${view.turn}: ${active}, ${STEP_NAMES[view.step]}`;
  return [
    `--- ${moment} `.padEnd(WIDTH, "-"),
    ...playerLines(opponent, view, nameOf),
    ...playerLines(me, view, nameOf),
    ...(view.stack.length > 0 ? ["Stack, top first:"] : []),
    ...view.stack.flatMap((entry) => entryLines(entry, nameOf)),
  ];
}
