import type { Filter } from "../../../card/index.ts";
import { SAME_SUBJECT, THAT_PLAYER } from "../../link/surface.ts";
import { kindOf, rewrite, type Tree } from "../../syntax/tree.ts";
import { list, type Rules, synonym } from "../rules.ts";

const roundEach = ({ subject, shares, round }: { subject: unknown; shares: Tree[]; round: string }) =>
  rewrite(
    shares.map((share, index) => ({ who: index === 0 ? subject : SAME_SUBJECT, ...share })),
    (part) => (kindOf(part) === "half" ? { ...(part as Tree), round } : undefined),
  );

const theirs = (filter: Filter) => ({
  kind: "choose",
  filter,
  count: { kind: "half", of: { kind: "count", filter: { ...filter, controller: THAT_PLAYER } } },
});

/** Losing half of several things, rounded the same way. */
export const halves: Rules = {
  body: [
    synonym("{subject:player!} {shares:halves+}. round (up<round=up>|down<round=down>) each time", undefined, {
      read: roundEach,
    }),
  ],
  halves: [list("half", ", then", { between: ", [then]" })],
  half: [
    synonym("lose(s) half their life", {
      kind: "loseLife",
      amount: { kind: "half", of: { kind: "stat", stat: "life", of: THAT_PLAYER } },
    }),
    synonym("discard(s) half the cards in their hand", { kind: "discard", what: theirs({ zone: "hand" }) }),
    synonym("sacrifice(s) half the @many {permanent} they control [of their choice]", undefined, {
      read: (filter: Filter) => ({ kind: "sacrifice", what: theirs(filter) }),
    }),
  ],
};
