import {
  type Answer,
  answerFor,
  type CardDefinition,
  type Chooser,
  cardOf,
  type Decision,
  type Game,
  type Id,
  isPlayer,
  lastKnown,
  legalAttacks,
  legalBlocks,
  manaMoves,
  mayBlock,
  objectsIn,
  PASS,
  type PriorityDecision,
  type Random,
  randomAnswer,
  YES,
  Zone,
} from "stackwise/engine";
import { type GoalKind, goalOfAction } from "./goals.ts";
import { STAGEHAND } from "./provocations.ts";

/** Besides those that meet a goal. */
const MOVES_A_TURN = 10;
const LARGEST_X = 3;

/** Plays both seats: at random, but first whatever the card has yet to do, and with a liking for the card itself. */
export class Director implements Chooser {
  private readonly movesByTurn: number[] = [];

  constructor(
    private readonly card: CardDefinition,
    private readonly unmet: Map<string, GoalKind>,
    private readonly random: Random,
  ) {}

  isCard(game: Game, id: Id): boolean {
    return cardOf(game, lastKnown(game, id)).card === this.card;
  }

  choose(game: Game, decision: Decision): Answer {
    if (decision.kind === "priority") return this.move(game, decision);
    return (this.random.below(3) > 0 && this.liking(game, decision)) || randomAnswer(game, decision, this.random);
  }

  private move(game: Game, { seat, moves }: PriorityDecision): Answer {
    const { random, unmet, movesByTurn } = this;
    const own = [
      ...moves.filter(({ object }) => this.isCard(game, object)),
      ...objectsIn(game, seat, Zone.Battlefield).flatMap((id) =>
        this.isCard(game, id) ? manaMoves(game, seat, id) : [],
      ),
    ];
    const wanted = own.filter(({ action }) => unmet.has(goalOfAction(action)));
    if (wanted.length > 0) {
      const move = random.pick(wanted);
      unmet.delete(goalOfAction(move.action));
      // Aftermath is the only way to cast its half.
      if (move.action.zone === Zone.Graveyard && move.action.face.definition === this.card.back)
        unmet.delete(goalOfAction({ ...move.action, ability: null }));
      return answerFor(move);
    }
    const made = movesByTurn[game.turn] ?? 0;
    const isMainPhase = moves.some(({ action }) => action.sorcerySpeed);
    if (moves.length === 0 || made >= MOVES_A_TURN || random.fraction() > (isMainPhase ? 0.8 : 0.08)) return PASS;
    movesByTurn[game.turn] = made + 1;
    const provocations = moves.filter(({ action }) => action.face.name === STAGEHAND);
    return answerFor(random.pick(random.pick([own, provocations, moves].filter(({ length }) => length > 0))));
  }

  private liking(game: Game, decision: Decision): Answer | null {
    const isCard = (id: Id) => this.isCard(game, id);
    switch (decision.kind) {
      case "confirm":
        return YES;
      case "number":
        return decision.allowed ? null : [Math.max(decision.min, Math.min(decision.max, LARGEST_X))];
      case "pick": {
        const liked = decision.options.filter((id) => isCard(id) || isPlayer(game, id));
        return liked.length > 0 && decision.max === 1 ? [this.random.pick(liked)] : null;
      }
      case "attack": {
        const all = decision.attackers;
        const attackers = this.random.pick([all, all.filter(isCard), [this.random.pick(all)]]);
        return legalAttacks(
          game,
          decision,
          attackers.flatMap((id) => [id, decision.defenders[0] as Id]),
        );
      }
      case "block": {
        const pairs = decision.blockers.flatMap((blocker) => {
          const attacker = decision.attackers.find(
            (id) => (isCard(id) || isCard(blocker)) && mayBlock(game, blocker, id),
          );
          return attacker === undefined ? [] : [[blocker, attacker]];
        });
        return legalBlocks(game, decision, this.random.shuffle(pairs).slice(0, this.random.below(3)).flat());
      }
      default:
        return null;
    }
  }
}
