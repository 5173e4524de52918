import { STEPS } from "../card/index.ts";
import { defaultAnswer } from "../choice/check.ts";
import type { Answer, Decision, Move, PriorityDecision } from "../choice/decision.ts";
import { nameIn } from "../choice/spelled-name.ts";
import { findMove, makeMove, manaMoves } from "../rules/moves.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { cardOf } from "../state/objects.ts";
import { pairsOf } from "../view/labels.ts";
import { sourcesUsed, targetsOf } from "./announcement.ts";
import type { Inquiry } from "./every-answer.ts";
import { abilityNumber, verbOf, wayOf } from "./named-moves.ts";
import type { References } from "./references.ts";
import type { ScriptStep, SimpleAnswer } from "./scenario-schema.ts";

type Parts = Omit<ScriptStep, "player">;

function inWords(game: Game, decision: Inquiry, answer: Answer, references: References): SimpleAnswer[] {
  const nameOf = (id: Id) => references.exactNameOf(game, id);
  switch (decision.kind) {
    case "confirm":
      return [answer[0] === 1];
    case "number":
      return [...answer];
    case "pick":
      return answer.map(nameOf);
    case "divide":
      return decision.among.map((id, index) => ({ target: nameOf(id), amount: answer[index] as number }));
    case "option":
      if (nameIn(answer)) return [nameIn(answer) as string];
      return answer.map((id) => {
        if (decision.purpose === "mode") return { mode: id + 1 };
        const index = decision.options.findIndex((option) => option.id === id);
        const { word } = decision.options[index] ?? {};
        return word && decision.options.filter((option) => option.word === word).length === 1
          ? word
          : { option: index + 1 };
      });
  }
}

/** The verb, and whatever tells the move from the others of its object. */
function naming(game: Game, { seat, moves }: PriorityDecision, move: Move, references: References): Parts {
  const verb = verbOf(move);
  const { object, action } = move;
  const label = references.labelOf(game, object);
  const others = [...moves, ...manaMoves(game, seat, object)].filter(
    (other) => other.object === object && verbOf(other) === verb,
  );
  const way = others.some((other) => wayOf(other) !== wayOf(move)) || (verb === "cast" && action.ability !== null);
  const using = way ? { using: wayOf(move) } : {};
  if (verb === "turnFaceUp") return { turnFaceUp: label ?? cardOf(game, object).name, ...using };
  if (verb === "activate" || verb === "tapForMana")
    return { [verb]: references.exactNameOf(game, object), ability: abilityNumber(game, move) };
  if (others.every((other) => other.action.face === action.face))
    return { [verb]: label ?? action.face.name, ...using };
  return label && !way ? { [verb]: label, using: action.face.name } : { [verb]: action.face.name, ...using };
}

function moveParts(game: Game, decision: PriorityDecision, answers: readonly Answer[], references: References): Parts {
  const [first = [], ...rest] = answers;
  const move = first.length > 0 ? findMove(game, decision, first) : null;
  if (move === null) return { pass: true };
  const parts = naming(game, decision, move, references);
  const others: SimpleAnswer[][] = [];
  const after = game.copy();
  after.chooser = {
    choose(_, asked) {
      const answer = rest.shift() ?? defaultAnswer(after, asked);
      const inquiry = asked as Inquiry;
      if (inquiry.purpose === "x") parts.x = answer[0];
      else if (inquiry.purpose !== "target" && inquiry.purpose !== "mode" && inquiry.seat === decision.seat)
        others.push(inWords(after, inquiry, answer, references));
      return answer;
    },
  };
  makeMove(after, decision.seat, move);
  const entry = after.stack[game.stack.length];
  const targets = entry ? targetsOf(entry).map((id) => references.exactNameOf(game, id)) : [];
  const modes = entry?.frame.modes.map((mode) => mode + 1) ?? [];
  const pay = sourcesUsed(game, after, decision.seat, move).map((id) => references.nameOf(game, id));
  return {
    ...parts,
    ...(modes.length > 0 && { modes }),
    ...(entry?.frame.targets.length && { targets }),
    ...(others.length > 0 && { answers: others }),
    ...(pay.length > 0 && { pay }),
  };
}

/**
 * A decision's answer as a script step in the caller's own names. For a move, `answers` goes on with those to the
 * questions that making it asks (modes, X, targets, costs), and the mana is paid as the engine would pay it.
 */
export function stepFor(
  game: Game,
  decision: Decision,
  answers: readonly Answer[],
  references: References,
): ScriptStep {
  const [answer = []] = answers;
  const moment = {
    player: decision.seat as ScriptStep["player"],
    turn: Math.max(1, game.turn),
    step: STEPS[game.step],
  };
  if (decision.kind === "priority") return { ...moment, ...moveParts(game, decision, answers, references) };
  if ("purpose" in decision) return { ...moment, answer: inWords(game, decision, answer, references) };
  const pairs = pairsOf(answer).map((pair) => pair.map((id) => references.exactNameOf(game, id)) as [string, string]);
  if (decision.kind === "attack") {
    const attacks = pairs.map(([attack, defender]) => ({ attack, defender }));
    return { ...moment, ...(attacks.length === 1 ? attacks[0] : { attack: attacks }) };
  }
  const blocks = pairs.map(([block, attacker]) => ({ block, attacker }));
  return { ...moment, ...(blocks.length === 1 ? blocks[0] : { block: blocks }) };
}
