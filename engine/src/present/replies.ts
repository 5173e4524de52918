import { type Answer, answerFor, type Decision, type Move, PASS, type PickDecision } from "../choice/decision.ts";
import { answerNaming, nameIn, takesAnyName } from "../choice/spelled-name.ts";
import { InputError } from "../errors.ts";
import { findMove } from "../rules/moves.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { everyMove } from "../view/every-move.ts";

import { pairsOf } from "../view/labels.ts";
import { candidatesFor } from "./candidates.ts";
import type { Reply } from "./decision-schema.ts";
import { idIfSeen, type Onlooker, outsideId } from "./onlooker.ts";

export const moveId = (game: Game, { object, action, permission }: Move, onlooker: Onlooker): string =>
  `${outsideId(game, object, onlooker)}.${action.index}${permission?.free ? ".free" : ""}`;

/** A hidden card has no id but its place in this one decision. */
export const optionId = (game: Game, { options }: PickDecision, id: Id, onlooker: Onlooker): string =>
  idIfSeen(game, id, onlooker) ?? `hidden${options.indexOf(id) + 1}`;

/** An engine answer as a client would give it. */
export function toReply(game: Game, decision: Decision, answer: Answer, onlooker: Onlooker): Reply {
  const named = () =>
    pairsOf(answer).map((pair) => pair.map((id) => outsideId(game, id, onlooker)) as [string, string]);
  switch (decision.kind) {
    case "priority": {
      const move = answer.length === 0 ? null : findMove(game, decision, answer);
      return { move: move === null ? "pass" : moveId(game, move, onlooker) };
    }
    case "attack":
      return { attack: named().map(([attacker, defender]) => ({ attacker, defender })) };
    case "block":
      return { block: named().map(([blocker, attacker]) => ({ blocker, attacker })) };
    case "pick":
      return { pick: answer.map((id) => optionId(game, decision, id, onlooker)) };
    case "option": {
      const name = nameIn(answer);
      return name === undefined ? { option: [...answer] } : { name };
    }
    case "confirm":
      return { confirm: answer[0] === 1 };
    case "number":
      return { number: answer[0] as number };
    case "divide":
      return { divide: [...answer] };
  }
}

const refuse = (reason: string, path: string) => new InputError("illegal-answer", reason, { path });

/** Finds among `items` by outside id. */
function finder<Item>(items: readonly Item[], idOf: (item: Item) => string) {
  const byId = new Map(items.map((item) => [idOf(item), item]));
  return (id: string, path: string): Item => {
    const item = byId.get(id);
    if (item === undefined) throw refuse(`${JSON.stringify(id)} is not among those that this decision offers`, path);
    return item;
  };
}

/** The engine answer that a reply names. Whether it is legal as a whole is for `faultIn` to say. */
export function fromReply(game: Game, decision: Decision, reply: Reply, onlooker: Onlooker): Answer {
  if ("candidate" in reply) {
    const answer = candidatesFor(game, decision).answers[reply.candidate];
    if (answer === undefined) throw refuse(`there is no candidate ${reply.candidate}`, "candidate");
    return answer;
  }
  const among = (ids: readonly Id[]) => finder(ids, (id) => outsideId(game, id, onlooker));
  if (decision.kind === "priority" && "move" in reply) {
    if (reply.move === "pass") return PASS;
    const moves = everyMove(game, decision);
    return answerFor(finder(moves, (move) => moveId(game, move, onlooker))(reply.move, "move"));
  }
  if (decision.kind === "attack" && "attack" in reply) {
    const [attackers, defenders] = [among(decision.attackers), among(decision.defenders)];
    return reply.attack.flatMap(({ attacker, defender }, at) => [
      attackers(attacker, `attack[${at}].attacker`),
      defenders(defender, `attack[${at}].defender`),
    ]);
  }
  if (decision.kind === "block" && "block" in reply) {
    const [blockers, attackers] = [among(decision.blockers), among(decision.attackers)];
    return reply.block.flatMap(({ blocker, attacker }, at) => [
      blockers(blocker, `block[${at}].blocker`),
      attackers(attacker, `block[${at}].attacker`),
    ]);
  }
  if (decision.kind === "pick" && "pick" in reply) {
    const options = finder(decision.options, (id) => optionId(game, decision, id, onlooker));
    return reply.pick.map((id, at) => options(id, `pick[${at}]`));
  }
  if (decision.kind === "option" && "option" in reply) return reply.option;
  if (takesAnyName(decision) && "name" in reply) return answerNaming(reply.name);
  if (decision.kind === "confirm" && "confirm" in reply) return [Number(reply.confirm)];
  if (decision.kind === "number" && "number" in reply) return [reply.number];
  if (decision.kind === "divide" && "divide" in reply) return reply.divide;
  const field = decision.kind === "priority" ? "move" : decision.kind;
  throw refuse(`this decision takes "${field}" or "candidate"`, Object.keys(reply).join());
}
