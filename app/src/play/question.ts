import { type DecisionView, type GameView, InputError, type Reply } from "stackwise/engine";
import { cardInBrief } from "./board.ts";
import { cardsOf, distinctMoves, namesIn } from "./words.ts";

/** A decision as a terminal asks it. */
export interface Question {
  readonly menu: readonly string[];
  /** What to type. */
  readonly usage: string;
  /** Throws an `InputError` for a line that is no answer. Whether the answer is legal is for the game to say. */
  read(line: string): Reply;
}

const MOST_LISTED = 60;

const refuse = (reason: string) => new InputError("illegal-answer", reason);
const wordsOf = (line: string) => line.split(/[\s,]+/).filter(Boolean);

/** a to z, then aa. */
const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

const numbered = (labels: readonly string[]) => labels.map((label, at) => `${String(at + 1).padStart(4)}  ${label}`);
const lettered = (labels: readonly string[]) => labels.map((label, at) => `${letterOf(at).padStart(4)}  ${label}`);

function nth<Item>(items: readonly Item[], word: string): Item {
  const item = /^\d+$/.test(word) ? items[Number(word) - 1] : undefined;
  if (item === undefined) throw refuse(`"${word}" is not on the list`);
  return item;
}

function wholeNumber(word: string): number {
  if (!/^-?\d{1,9}$/.test(word)) throw refuse(word === "" ? "type a number" : `"${word}" is not a whole number`);
  return Number(word);
}

/** "1a 2b". The letter may be left out where there is one partner. */
function pairsIn(line: string, creatures: readonly string[], partners: readonly string[]): [string, string][] {
  return wordsOf(line).map((word) => {
    const [, number = word, letter = ""] = /^(\d+)([a-z]*)$/.exec(word) ?? [];
    const creature = nth(creatures, number);
    const partner = partners.find((_, at) => letterOf(at) === letter || (letter === "" && partners.length === 1));
    if (partner === undefined) throw refuse(`"${word}" needs a letter from the list, as in ${number}a`);
    return [creature, partner];
  });
}

function selection<Id>(
  {
    options,
    min,
    max,
    ordered,
  }: { options: readonly { id: Id; label: string }[]; min: number; max: number; ordered: boolean },
  labels: readonly string[],
  toReply: (ids: Id[]) => Reply,
): Question {
  const some = max === 1 ? "a number or a name" : "numbers, such as 1 3";
  return {
    menu: [
      ...numbered(labels.slice(0, MOST_LISTED)),
      ...(labels.length > MOST_LISTED ? [`      and ${labels.length - MOST_LISTED} more, by name`] : []),
    ],
    usage: ordered ? "numbers in order, or Enter for this order" : min === 0 ? `${some}, or Enter for none` : some,
    read(line) {
      const named = options.find(({ label }) => label.toLowerCase() === line);
      const chosen = named && !/^\d+$/.test(line) ? [named] : wordsOf(line).map((word) => nth(options, word));
      const rest = ordered ? options.filter((option) => !chosen.includes(option)) : [];
      return toReply([...chosen, ...rest].map(({ id }) => id));
    },
  };
}

export function questionFor(decision: DecisionView, view: GameView, manualMana: boolean): Question {
  const nameOf = namesIn(view);
  const cards = new Map(cardsOf(view).map((card) => [card.id, card]));
  const describe = (id: string) => {
    const card = cards.get(id);
    return card ? cardInBrief(card, nameOf) : nameOf(id);
  };
  switch (decision.kind) {
    case "priority": {
      const moves = distinctMoves([...decision.moves, ...(manualMana ? decision.manaMoves : [])]);
      return {
        menu: numbered(moves.map(({ label }) => label)),
        usage: moves.length > 0 ? "a number, or Enter to pass" : "Enter to pass",
        read: (line) => ({ move: line === "" ? "pass" : nth(moves, line).id }),
      };
    }
    case "attack": {
      const { attackers, defenders } = decision;
      const hasChoice = defenders.length > 1;
      const all = attackers.map((_, at) => `${at + 1}a`).join(" ");
      return {
        menu: [...numbered(attackers.map(describe)), ...(hasChoice ? lettered(defenders.map(describe)) : [])],
        usage: `${hasChoice ? "pairs such as 1a 2b" : "numbers such as 1 2"}, all, or Enter for none`,
        read: (line) => ({
          attack: pairsIn(line === "all" ? all : line, attackers, defenders).map(([attacker, defender]) => ({
            attacker,
            defender,
          })),
        }),
      };
    }
    case "block": {
      const blockers = decision.blockers.map(({ id }) => id);
      const attackers = decision.attackers.map(({ id }) => id);
      return {
        menu: [...numbered(blockers.map(describe)), ...lettered(attackers.map(describe))],
        usage: "pairs such as 1a 2a, or Enter for none",
        read: (line) => ({
          block: pairsIn(line, blockers, attackers).map(([blocker, attacker]) => ({ blocker, attacker })),
        }),
      };
    }
    case "pick": {
      const labels = decision.options.map(({ card, zone, label }) =>
        card && zone === "battlefield"
          ? `${cardInBrief(card, nameOf)}, ${nameOf(`player${card.controller}`)}'s`
          : label,
      );
      return selection(decision, labels, (pick) => ({ pick }));
    }
    case "option": {
      const labels = decision.options.map(({ label }) => label);
      const listed = selection(decision, labels, (option) => ({ option }));
      if (decision.purpose !== "name") return listed;
      return {
        ...listed,
        usage: "a number, or any card's name",
        read: (name) => (/^\d*$/.test(name) ? listed.read(name) : { name }),
      };
    }
    case "confirm":
      return {
        menu: [],
        usage: "y or n",
        read(line) {
          const confirm = ["y", "yes", decision.yes.toLowerCase()].includes(line);
          if (!confirm && !["n", "no", decision.no.toLowerCase()].includes(line)) throw refuse("type y or n");
          return { confirm };
        },
      };
    case "number":
      return {
        menu: [],
        usage: decision.allowed?.join(", ") ?? `${decision.min} to ${decision.max}`,
        read: (line) => ({ number: wholeNumber(line) }),
      };
    case "divide":
      return {
        menu: decision.among.map(({ id }) => `      ${describe(id)}`),
        usage: `an amount for each, or Enter for ${Object.values(decision.suggested).flat().join(" ")}`,
        read: (line) => (line === "" ? decision.suggested : { divide: wordsOf(line).map(wholeNumber) }),
      };
  }
}
