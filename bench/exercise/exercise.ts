import { type CardDefinition, type Game, type Id, playChecked, Random, ReachCheck } from "stackwise/engine";
import { Director } from "./director.ts";
import { type GoalKind, goalOfTrigger, goalsOf } from "./goals.ts";
import { needsOf, stageFor } from "./stage.ts";

/** Entries a game that reach is checked on: a loop would make hundreds, all alike. */
const MOST_REACHED = 8;

export interface Exercised {
  readonly goals: ReadonlyMap<string, GoalKind>;
  readonly unmet: ReadonlyMap<string, GoalKind>;
  readonly games: number;
}

/**
 * Plays short games around a card until it has been played in every way, each activated ability used and each trigger
 * put on the stack, or `takes` games have gone by. It throws if an invariant or the contract of reach is broken.
 */
export function exercise(card: CardDefinition, seed: number, takes: number): Exercised {
  const { goals, abilities } = goalsOf(card);
  const needs = needsOf(abilities);
  const unmet = new Map(goals);
  let games = 0;
  do {
    const random = new Random(
      seed,
      [...card.name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, games),
    );
    const director = new Director(card, unmet, random);
    const reach = new ReachCheck(seed);
    const reached = new Set<Id>();
    const inspect = (game: Game) => {
      const own = game.stack.filter(({ frame }) => director.isCard(game, frame.source));
      for (const entry of own) if (entry.kind === "triggered") unmet.delete(goalOfTrigger(entry));
      const top = own.at(-1);
      if (top === undefined || top !== game.stack.at(-1) || reached.has(top.id) || reached.size >= MOST_REACHED) return;
      reached.add(top.id);
      reach.inspect(game);
    };
    playChecked(stageFor(card, needs, games++, random), random.next(), { chooser: director, inspect });
  } while (unmet.size > 0 && games < takes);
  return { goals, unmet, games };
}

export type Tally = Record<GoalKind, { met: number; of: number }>;

export function tally(results: readonly Exercised[]): Tally {
  const count = (kind: GoalKind, side: "goals" | "unmet") =>
    results.reduce((sum, result) => sum + [...result[side].values()].filter((each) => each === kind).length, 0);
  const of = (kind: GoalKind) => ({ met: count(kind, "goals") - count(kind, "unmet"), of: count(kind, "goals") });
  return {
    played: of("played"),
    alternative: of("alternative"),
    activated: of("activated"),
    triggered: of("triggered"),
  };
}
