import { type Answer, type Decision, type Game, PASS, type Player, Random, type SeatView } from "stackwise/engine";
import type { AgentSpec, Budget } from "./agent-spec.ts";
import { FollowThrough } from "./follow-through.ts";
import { Breadth, blindAnswer, greedyPlan, type Plan, passesAtOnce, playoutAnswer } from "./policy/index.ts";
import { Preparation } from "./search/preparation.ts";
import { search } from "./search/search.ts";
import { DEFAULT_WEIGHTS, type Weights } from "./weights.ts";

export type Agent = Player;

/** An agent for one game. The same spec, seed and stream give the same moves, unless its budget is a clock. */
export function createAgent({ kind, budget, weights = DEFAULT_WEIGHTS }: AgentSpec, seed: number, stream = 0): Agent {
  const random = new Random(seed, ~stream);
  switch (kind) {
    case "random":
      return { choose: (view, decision) => view.randomAnswer(decision, random) };
    case "playout":
      return {
        choose: (view, decision) =>
          blindAnswer(view.moment(), decision) ?? playoutAnswer(view.look(), decision, random, weights),
      };
    case "greedy":
      return { choose: planning((game, _, decision) => greedyPlan(game, decision, weights)) };
    case "bot":
      throw new Error("A bot is seated by its caller, through `TableHooks`");
    case "search":
      return {
        simulates: true,
        choose: planning((game, view, decision) =>
          searchedPlan(game, view, decision, budget as Budget, weights, random),
        ),
      };
  }
}

/** Plans a whole move at its first decision, and then follows it through. */
function planning(plan: (game: Game, view: SeatView, decision: Decision) => Plan): Player["choose"] {
  const move = new FollowThrough();
  return (view, decision): Answer => {
    if (passesAtOnce(view.moment(), decision)) {
      move.endMove();
      return PASS;
    }
    const game = view.look();
    return move.next(game, decision) ?? move.start(decision, plan(game, view, decision));
  };
}

function searchedPlan(
  game: Game,
  view: SeatView,
  decision: Decision,
  budget: Budget,
  weights: Weights,
  random: Random,
): Plan {
  const preparation = new Preparation(game, decision, budget, weights);
  while (preparation.lookForWin());
  const ranked = preparation.rank(Breadth.Contenders);
  if (ranked.length === 1) return ranked[0] as Plan;
  const [best] = search(view.situation(decision), preparation.request(ranked, random.next()));
  return ranked[best?.index ?? 0] as Plan;
}
