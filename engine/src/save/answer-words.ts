import { type Answer, answerFor, type Decision, type Move, type Option, PASS } from "../choice/decision.ts";
import { answerNaming, nameIn, takesAnyName } from "../choice/spelled-name.ts";
import { ActionKind } from "../profile/action.ts";
import { findMove } from "../rules/moves.ts";
import type { Game } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";
import { cardOf, controllerOf, isPlayer, lastKnown } from "../state/objects.ts";
import { everyMove } from "../view/every-move.ts";

/** Answers by name, such as "cast Shock" and "their Hill Giant#2". These words are stored, so they never change. */

/** The second of two that are called the same is "#2". */
function toldApart(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name}#${count}`;
  });
}

function objectName(game: Game, id: Id, seat: Seat): string {
  if (isPlayer(game, id)) return id === seat ? "self" : "opponent";
  const row = lastKnown(game, id);
  return `${controllerOf(game, row) === seat ? "" : "their "}${cardOf(game, row).name || "ability"}`;
}

function moveName(game: Game, { object, action: { kind, face, ability }, permission }: Move, seat: Seat): string {
  if (kind === ActionKind.PlayLand) return `play ${face.name}`;
  const way = ability?.kind === "activated" ? ability.effects[0]?.kind : ability && (ability.name ?? "alternative");
  const what = kind === ActionKind.Cast ? `cast ${face.name}` : `use ${objectName(game, object, seat)}`;
  return `${what}${way ? ` (${way})` : ""}${permission?.free ? " (free)" : ""}`;
}

function optionName(game: Game, { source, word, effects, uses = [] }: Option, seat: Seat): string {
  const objects = (source === undefined ? uses : [source, ...uses]).map((id) => objectName(game, id, seat));
  return [word, ...objects, effects?.[0]?.kind].filter(Boolean).join(" + ") || "none";
}

/** What one place in an answer may hold, and what each of those is called. */
interface Vocabulary {
  readonly values: readonly number[];
  readonly names: readonly string[];
}

/** The places of an answer take these in turn. */
function vocabularies(game: Game, decision: Exclude<Decision, { kind: "priority" | "number" | "divide" }>) {
  const objects = (values: readonly Id[]): Vocabulary => ({ values, names: objectNames(game, values, decision.seat) });
  if (decision.kind === "attack") return [objects(decision.attackers), objects(decision.defenders)];
  if (decision.kind === "block") return [objects(decision.blockers), objects(decision.attackers)];
  if (decision.kind === "pick") return [objects(decision.options)];
  if (decision.kind === "confirm") return [{ values: [0, 1], names: ["no", "yes"] }];
  const names = toldApart(decision.options.map((option) => optionName(game, option, decision.seat)));
  return [{ values: decision.options.map(({ id }) => id), names }];
}

const objectNames = (game: Game, ids: readonly Id[], seat: Seat) =>
  toldApart(ids.map((id) => objectName(game, id, seat)));

const moveNames = (game: Game, moves: readonly Move[], seat: Seat) =>
  toldApart(moves.map((move) => moveName(game, move, seat)));

/** A legal answer, in words that do not depend on how an engine numbers objects, actions and options. */
export function wordsFor(game: Game, decision: Decision, answer: Answer): string[] {
  const { seat } = decision;
  if (answer.length === 0) return [];
  if (decision.kind === "number") return answer.map(String);
  if (decision.kind === "divide")
    return objectNames(game, decision.among, seat).flatMap((name, at) => [name, String(answer[at])]);
  if (decision.kind === "priority") {
    const move = findMove(game, decision, answer);
    const moves = move && decision.moves.includes(move) ? decision.moves : everyMove(game, decision);
    const at = moves.findIndex((each) => each === move || (!each.action.listed && isSame(each, move)));
    return [moveNames(game, moves, seat)[at] ?? "nothing on offer"];
  }
  const spelled = takesAnyName(decision) ? nameIn(answer) : undefined;
  if (spelled !== undefined) return [spelled];
  const places = vocabularies(game, decision);
  return answer.map((value, at) => {
    const { values, names } = places[at % places.length] as Vocabulary;
    return names[values.indexOf(value)] ?? "nothing on offer";
  });
}

const isSame = (move: Move, other: Move | null) => move.object === other?.object && move.action === other.action;

/** The reverse of `wordsFor`, or null if a word names nothing on offer. Check the answer with `faultIn`. */
export function answerFromWords(game: Game, decision: Decision, words: readonly string[]): Answer | null {
  const { seat } = decision;
  const [first] = words;
  if (first === undefined) return PASS;
  if (decision.kind === "number") return words.map(Number);
  if (decision.kind === "divide")
    return objectNames(game, decision.among, seat).map((name) =>
      words.includes(name) ? Number(words[words.indexOf(name) + 1]) : 0,
    );
  if (decision.kind === "priority") {
    const moves = everyMove(game, decision);
    const move = moves[moveNames(game, moves, seat).indexOf(first)];
    return move ? answerFor(move) : null;
  }
  const places = vocabularies(game, decision);
  const answer = words.flatMap((word, at) => {
    const { values, names } = places[at % places.length] as Vocabulary;
    return values[names.indexOf(word)] ?? [];
  });
  if (answer.length === words.length) return answer;
  return takesAnyName(decision) ? answerNaming(first) : null;
}
