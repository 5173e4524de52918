import type { Answer, Decision } from "../choice/decision.ts";
import { InputError } from "../errors.ts";
import type { CardLibrary } from "../library/index.ts";
import { advance } from "../rules/advance.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { Stage } from "../state/layout.ts";
import { Session } from "../view/session.ts";
import { anyAnswer } from "./announcement.ts";
import { MOST_WAYS, Performance, setUp } from "./play.ts";
import type { PositionOptions } from "./position.ts";
import type { References } from "./references.ts";
import type { Scenario } from "./scenario-schema.ts";
import { ScriptFailure } from "./script.ts";
import { eachWay } from "./ways.ts";

/** Plays in the first way in which the script can be followed. If there is none, that is an `InputError`. */
function inFirstWay<Result>(
  scenario: Scenario,
  library: CardLibrary,
  options: PositionOptions,
  play: (performance: Performance) => Result,
): Result {
  const unbounded = { ...scenario, stop: undefined };
  const setup = setUp(unbounded, library, options);
  let reason: string | undefined;
  for (const way of eachWay(MOST_WAYS)) {
    try {
      return play(new Performance(unbounded, setup, way));
    } catch (thrown) {
      if (!(thrown instanceof ScriptFailure)) throw thrown;
      reason ??= thrown.message;
    }
  }
  throw new InputError("illegal-script", reason as string);
}

/** The game at the first priority after the last script step, with the stack as it then stands. */
export function playScript(
  scenario: Scenario,
  library: CardLibrary,
  options: PositionOptions = {},
): { game: Game; references: References } {
  return inFirstWay(scenario, library, options, (performance) => {
    performance.playToCheck();
    return { game: performance.game, references: performance.references };
  });
}

const REACHED = Symbol("reached");

function runToDecision(performance: Performance, decider: Seat | undefined, isScripted: boolean): Session {
  const { game, script, setup } = performance;
  const snapshot = game.copy();
  let answers: Answer[] = [];
  let asked: Seat = decider ?? 0;
  const stopIfDue = ({ seat }: Decision) => {
    if (seat !== (decider ?? seat) || !script.isOnlyWaiting(game, decider)) return;
    asked = seat;
    throw REACHED;
  };
  // Whoever has just cast a spell and can do no more is not the one that the caller is asking about.
  const passesOn = (decision: Decision) =>
    decision.kind === "priority" &&
    (!script.isUsedUp(game, decider) ||
      (isScripted && decider === undefined && decision.moves.length + game.passes === 0 && game.stack.length > 0));
  performance.asksPayment = () => !script.isOnlyWaiting(game, decider);
  script.open = (asking, decision) => {
    stopIfDue(decision);
    return anyAnswer(asking, decision);
  };
  game.chooser = {
    choose(_, decision) {
      if (!("purpose" in decision) && !script.isReplaying && !passesOn(decision)) stopIfDue(decision);
      const answer = script.choose(game, decision);
      answers.push(answer);
      return answer;
    },
  };
  try {
    while (game.stage !== Stage.Over) {
      performance.isAtCheck();

      snapshot.copyFrom(game);
      answers = [];
      advance(game);
    }
    script.checkAllTaken(game);
    return new Session(game);
  } catch (thrown) {
    if (thrown !== REACHED) throw thrown;
    return new Session(snapshot, {
      ...setup.knowledgeOf(asked),
      answers,
      asksEveryPriority: true,
      asksPayment: game.asksPayment,
    });
  }
}

/**
 * A session at the first decision that the script and its answers do not make: of `seat`, or else of the first `ai`
 * seat, or else of anyone. Its `decision` is null if the game ends first.
 */
export function playToDecision(
  scenario: Scenario,
  library: CardLibrary,
  options: PositionOptions & { seat?: Seat | undefined } = {},
): { session: Session; references: References } {
  return inFirstWay(scenario, library, options, (performance) => ({
    session: runToDecision(performance, options.seat ?? scenario.ai?.[0], Boolean(scenario.script?.length)),
    references: performance.references,
  }));
}
