import type { Effect, Of } from "../../../card/index.ts";
import { list, phrase, type Rules, synonym, terminal } from "../rules.ts";

type Vote = Of<Effect, "vote">;

const onItsWords = { only: ({ words, outcomes }: Vote) => outcomes?.every(({ word }) => words.includes(word)) };

const VOTERS = { kind: "result", of: "vote" } as const;
const HURTS_VOTERS = { effects: [{ kind: "damage", to: VOTERS }] };

/** Votes between words (CR 701.38), and secret choices that are counted in the same way. */
export const votes: Rules = {
  sentence: [phrase("{0:vote}")],
  vote: [
    phrase(
      "starting with you, each player votes for {words:voteWords}. {outcomes:voteOutcomes}",
      { kind: "vote", voters: "players" },
      onItsWords,
    ),
    phrase(
      "each {voters:playerSort} secretly (chooses|votes for) {words:voteWords}, then (the choices|those votes) are revealed. {outcomes:voteOutcomes}",
      { kind: "vote", secret: true },
      onItsWords,
    ),
  ],
  voteWord: [
    terminal(
      (text) => (/^[A-Za-z]+$/.test(text) ? text : undefined),
      (word) => String(word),
    ),
  ],
  voteWords: [list("voteWord", "or", { min: 2 })],
  voteOutcomes: [list("voteOutcome", ".|and|, then", { between: ".", min: 2 })],
  voteOutcome: [
    phrase(
      "if {word:voteWord} gets more votes (or the vote is tied<when=mostOrTied>|<when=most>), {effects:sentences}",
    ),
    phrase("for each {word:voteWord} vote, {effects:body}", { when: "each" }),
    synonym("{effects:clauses} for each {word:voteWord} vote", { when: "each" }),
    phrase("if each opponent chose {word:voteWord}, ~ deals {effects.0.amount:numeral} damage to each of them", {
      when: "all",
      ...HURTS_VOTERS,
    }),
    phrase("otherwise, ~ deals {effects.0.amount:numeral} damage to each opponent who chose {word:voteWord}", {
      when: "split",
      ...HURTS_VOTERS,
    }),
  ],
};
