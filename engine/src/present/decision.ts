import { type Answer, type Decision, type Move, NO, type PickDecision, YES } from "../choice/decision.ts";
import { ActionKind } from "../profile/action.ts";
import { fewestBlockers, mayBlock, mostBlockers, mostBlocks } from "../rules/combat/evasion.ts";
import { takesOrder } from "../scenario/every-answer.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { Zone } from "../state/layout.ts";
import { exists, ownerOf, zoneOf } from "../state/objects.ts";
import { nameOfZone } from "../state/zones.ts";
import { manualMana } from "../view/every-move.ts";
import { answerLabel, labelOf, moveLabel, optionLabel } from "../view/labels.ts";
import { candidatesFor } from "./candidates.ts";
import { cardIfSeen } from "./cards.ts";
import type { DecisionView, MoveView } from "./decision-schema.ts";
import { idsOfSeen, type Onlooker, outsideId } from "./onlooker.ts";
import { promptOf } from "./prompts.ts";
import { moveId, optionId, toReply } from "./replies.ts";
import type { CardView } from "./view-schema.ts";

const MOVE_KINDS: Record<ActionKind, MoveView["kind"]> = {
  [ActionKind.PlayLand]: "play",
  [ActionKind.Cast]: "cast",
  [ActionKind.Activate]: "activate",
  [ActionKind.Mana]: "mana",
  [ActionKind.Special]: "special",
};

const limitOrNull = (most: number) => (Number.isFinite(most) ? most : null);

const presentMove = (game: Game, move: Move, onlooker: Onlooker): MoveView => ({
  id: moveId(game, move, onlooker),
  kind: MOVE_KINDS[move.action.kind],
  object: outsideId(game, move.object, onlooker),
  label: moveLabel(game, move, onlooker),
});

const presentOptions = (game: Game, decision: PickDecision, onlooker: Onlooker) =>
  decision.options.map((id) => ({
    id: optionId(game, decision, id, onlooker),
    label: labelOf(game, id, onlooker),
    zone: nameOfZone(zoneOf(game, id)) ?? null,
    card: cardIfSeen(game, id, onlooker),
  }));

function particulars(game: Game, decision: Decision, onlooker: Onlooker) {
  const idOf = (id: Id) => outsideId(game, id, onlooker);
  const { kind } = decision;
  switch (kind) {
    case "priority": {
      const present = (move: Move) => presentMove(game, move, onlooker);
      return { kind, moves: decision.moves.map(present), manaMoves: manualMana(game, decision.seat).map(present) };
    }
    case "attack":
      return { kind, attackers: decision.attackers.map(idOf), defenders: decision.defenders.map(idOf) };
    case "block":
      return {
        kind,
        attackers: decision.attackers.map((attacker) => ({
          id: idOf(attacker),
          blockers: decision.blockers.filter((blocker) => mayBlock(game, blocker, attacker)).map(idOf),
          fewest: fewestBlockers(game, attacker),
          most: limitOrNull(mostBlockers(game, attacker)),
        })),
        blockers: decision.blockers.map((id) => ({ id: idOf(id), most: limitOrNull(mostBlocks(game, id)) })),
      };
    case "pick": {
      const { purpose, min, max } = decision;
      return {
        kind,
        purpose,
        options: presentOptions(game, decision, onlooker),
        min,
        max,
        ordered: takesOrder(decision),
      };
    }
    case "option": {
      const { purpose, min, max } = decision;
      const options = decision.options.map((option) => ({
        id: option.id,
        label: optionLabel(game, option, onlooker),
        objects: idsOfSeen(game, [option.source ?? NONE, ...(option.uses ?? [])], onlooker),
      }));
      const allowed = decision.allowed?.map((set) => [...set]) ?? null;
      return { kind, purpose, options, min, max, ordered: takesOrder(decision), allowed };
    }
    case "confirm": {
      const word = (answer: Answer) => answerLabel(game, decision, answer, onlooker);
      return { kind, purpose: decision.purpose, yes: word(YES), no: word(NO) };
    }
    case "number": {
      const { purpose, min, max, allowed } = decision;
      return { kind, purpose, min, max, allowed: allowed && [...allowed] };
    }
    case "divide": {
      const { purpose, total, least, lethal } = decision;
      const among = decision.among.map((id) => ({ id: idOf(id), label: labelOf(game, id, onlooker) }));
      return { kind, purpose, among, total, least, lethal: lethal && [...lethal] };
    }
  }
}

function sourceOf(decision: Decision): Id {
  if (decision.kind === "divide") return decision.source;
  return "frame" in decision ? (decision.frame?.source ?? NONE) : NONE;
}

function isOffTheTable(game: Game, id: Id, seat: Seat): boolean {
  const zone = zoneOf(game, id);
  return zone === Zone.Hand ? ownerOf(game, id) !== seat : [Zone.Library, Zone.Graveyard, Zone.Exile].includes(zone);
}

/** The piles to choose from, or what the resolving instructions dealt with just before they asked. */
function concerned(decision: Decision): readonly Id[] {
  if (decision.kind === "option" && decision.purpose === "pile")
    return decision.options.flatMap(({ uses = [] }) => uses);
  const follows = decision.kind === "confirm" || (decision.kind === "option" && decision.purpose === "oneOf");
  return (follows && decision.effect && decision.frame?.results?.ids) || [];
}

const shownFor = (game: Game, decision: Decision, onlooker: Onlooker): CardView[] =>
  concerned(decision)
    .filter((id) => exists(game, id) && isOffTheTable(game, id, decision.seat) && knows(game, decision.seat, id))
    .flatMap((id) => cardIfSeen(game, id, onlooker) ?? []);

/** A decision, for the seat that makes it. `game` is masked for that seat. */
export function presentDecision(game: Game, decision: Decision, onlooker: Onlooker): DecisionView {
  const { answers, complete } = candidatesFor(game, decision);
  return {
    prompt: promptOf(game, decision, onlooker),
    source: cardIfSeen(game, sourceOf(decision), onlooker),
    shown: shownFor(game, decision, onlooker),
    ...particulars(game, decision, onlooker),
    suggested: toReply(game, decision, answers[0] as Answer, onlooker),
    candidates: answers.map((answer, id) => ({
      id,
      label: answerLabel(game, decision, answer, onlooker),
      answer: toReply(game, decision, answer, onlooker),
    })),
    complete,
  };
}
