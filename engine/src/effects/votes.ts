import type { Effect, Of } from "../card/index.ts";
import { chooseAmong, question } from "../choice/ask.ts";
import { select } from "../query/select.ts";
import { defineEffect } from "./define.ts";
import { runEffects } from "./run.ts";

type Outcome = Of<Effect, "vote">["outcomes"][number];

function timesFor({ word, when }: Outcome, votes: readonly string[]): number {
  const tally = (counted: string) => votes.filter((vote) => vote === counted).length;
  const own = tally(word);
  const best = Math.max(0, ...votes.filter((vote) => vote !== word).map(tally));
  return when === "each"
    ? own
    : Number({ most: own > best, mostOrTied: own >= best, all: best === 0, split: own > 0 && best > 0 }[when]);
}

/** CR 701.38a, starting with the ability's controller. */
export const vote = defineEffect({
  kind: "vote",
  isFlow: true,
  bind: (node, game, frame) =>
    select(game, node.voters, frame).toSorted(
      (a, b) => Number(b === frame.controller) - Number(a === frame.controller),
    ),
  apply(node, voters, game, frame): undefined {
    const votes = voters.map((seat) =>
      chooseAmong(game, question(seat, "vote", frame, node), node.words, (word) => ({ word })),
    );
    for (const outcome of node.outcomes) {
      const backers = voters.filter((_, index) => votes[index] === outcome.word);
      frame.record("vote", backers, backers.length);
      for (let left = timesFor(outcome, votes); left > 0; left--) runEffects(game, outcome.effects, frame);
    }
  },
});
