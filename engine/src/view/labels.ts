import type { Answer, Decision, Move, Option } from "../choice/decision.ts";
import { nameIn } from "../choice/spelled-name.ts";
import { keywordBehind } from "../keywords/spell-out.ts";
import { describeCost } from "../oracle/index.ts";
import { spaced } from "../oracle/syntax/tokens.ts";
import { ActionKind } from "../profile/action.ts";
import { findMove } from "../rules/moves.ts";
import { entryOf } from "../rules/stack.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { Status } from "../state/layout.ts";
import { cardOf, hasStatus, isPlayer, lastKnown, profileOf } from "../state/objects.ts";
import { effectsInWords } from "./effect-words.ts";

/** Who is reading: a seat, or null for someone who may see everything. */
export interface Reader {
  readonly viewer: Seat | null;
  /** By seat. */
  readonly names?: readonly string[];
}

/** What a reader may call a player or an object. */
export function labelOf(game: Game, id: Id, reader: Reader): string {
  if (isPlayer(game, id)) return reader.names?.[id] ?? `player${id}`;
  const row = lastKnown(game, id);
  if (hasStatus(game, row, Status.Ability)) {
    const source = entryOf(game, id)?.frame.source ?? NONE;
    return source === NONE ? "an ability" : `${labelOf(game, source, reader)}'s ability`;
  }
  const isKnown =
    (reader.viewer === null || knows(game, reader.viewer, row)) && cardOf(game, row) !== game.table.unknown;
  if (hasStatus(game, row, Status.FaceDown))
    return isKnown ? `${cardOf(game, row).name} (face down)` : "a face-down card";
  return isKnown ? profileOf(game, row).name : "a card";
}

/** "Mountain ×2, Shock". */
export function labelsOf(game: Game, ids: readonly Id[], reader: Reader): string {
  const counts = new Map<string, number>();
  for (const label of ids.map((id) => labelOf(game, id, reader))) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].map(([label, count]) => (count > 1 ? `${label} ×${count}` : label)).join(", ");
}

/** For the player whose move it is. */
export function moveLabel(game: Game, { object, action, permission }: Move, reader: Reader): string {
  const { ability, face } = action;
  if (action.kind === ActionKind.PlayLand) return `Play ${face.name}`;
  if (ability?.kind === "activated" && keywordBehind(ability.effects))
    return `${labelOf(game, object, reader)}: ${effectsInWords(ability.effects)}`;
  if (ability?.kind === "activated")
    return `${labelOf(game, object, reader)}: ${describeCost(ability.cost)}: ${effectsInWords(ability.effects)}`;
  if (ability?.kind === "specialAction")
    return `${labelOf(game, object, reader)}: ${spaced(ability.name)} for ${describeCost(ability.cost)}`;
  const way = ability ? ` (${ability.name ?? describeCost(ability.cost)})` : permission?.free ? " (free)" : "";
  return `Cast ${face.name}${way}`;
}

export function optionLabel(game: Game, { word, source, effects, uses }: Option, reader: Reader): string {
  const parts = [
    source !== undefined && labelOf(game, source, reader),
    word,
    effects && effectsInWords(effects),
    uses && (labelsOf(game, uses, reader) || "floating mana"),
  ];
  return parts.filter(Boolean).join(": ");
}

export function pairsOf(answer: Answer): [Id, Id][] {
  return answer.flatMap((id, index): [Id, Id][] => (index % 2 === 0 ? [[id, answer[index + 1] as Id]] : []));
}

/** An answer in words, for the player who gives it. */
export function answerLabel(game: Game, decision: Decision, answer: Answer, reader: Reader): string {
  const label = (id: Id) => labelOf(game, id, reader);
  switch (decision.kind) {
    case "priority": {
      const move = answer.length === 0 ? null : findMove(game, decision, answer);
      return move === null ? "Pass" : moveLabel(game, move, reader);
    }
    case "attack": {
      const pairs = pairsOf(answer);
      const on = (defender: Id) =>
        `${label(defender)} with ${labelsOf(
          game,
          pairs.flatMap(([attacker, other]) => (other === defender ? [attacker] : [])),
          reader,
        )}`;
      return pairs.length === 0
        ? "No attack"
        : `Attack ${[...new Set(pairs.map(([, defender]) => defender))].map(on).join("; ")}`;
    }
    case "block":
      return (
        pairsOf(answer)
          .map(([blocker, attacker]) => `${label(blocker)} blocks ${label(attacker)}`)
          .join("; ") || "No blocks"
      );
    case "pick":
      return labelsOf(game, answer, reader) || "None";
    case "option":
      return (
        nameIn(answer) ||
        answer
          .flatMap((id) => decision.options.filter((option) => option.id === id))
          .map((option) => optionLabel(game, option, reader))
          .join("; ") ||
        "None"
      );
    case "confirm":
      return decision.purpose === "mulligan" ? (answer[0] ? "Mulligan" : "Keep") : answer[0] ? "Yes" : "No";
    case "number":
      return decision.purpose === "x" ? `X = ${answer[0]}` : String(answer[0]);
    case "divide":
      return decision.among.map((id, index) => `${answer[index]} to ${label(id)}`).join(", ");
  }
}
