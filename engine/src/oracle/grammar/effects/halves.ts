import type { Effect, Filter, Selector } from "../../../card/index.ts";
import { SAME_SUBJECT, THAT_PLAYER } from "../../link/surface.ts";
import { kindOf, rewrite, type Tree } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

const ROUNDED = "(up<round=up>|down<round=down>)";

const rounded = ({ value, round }: { value: unknown; round: string }) =>
  rewrite(value, (part) => (kindOf(part) === "half" ? { round, ...(part as Tree) } : undefined));

const roundEach = ({ subject, shares, round }: { subject: unknown; shares: Tree[]; round: string }) =>
  rounded({ value: shares.map((share, index) => ({ who: index === 0 ? subject : SAME_SUBJECT, ...share })), round });

const halfOf = (filter: Filter, controller: Selector) => ({
  kind: "half",
  of: { kind: "count", filter: { ...filter, controller } },
});

const halfChosen = (filter: Filter, whose: Selector) => ({ kind: "choose", filter, count: halfOf(filter, whose) });

const ofWhose = (make: (whose: Selector) => object) => ({ read: ({ whose }: { whose: Selector }) => make(whose) });

/** Losing half of something, or of several things that are rounded the same way. */
export const halves: Rules = {
  body: [synonym(`{subject:player!} {shares:halves+}. round ${ROUNDED} each time`, undefined, { read: roundEach })],
  action: [
    synonym(`{value:half+}, rounded ${ROUNDED}`, undefined, {
      read: rounded,
      only: (effect: Effect) => effect.kind !== "loseLife",
    }),
  ],
  halves: [list("half", ", then|, and|and", { between: ", [then]" })],
  half: [
    synonym("draw(s) half X cards", { kind: "draw", amount: { kind: "half", of: "x" } }),
    synonym("gain(s) half X life", { kind: "gainLife", amount: { kind: "half", of: "x" } }),
    synonym(
      "lose(s) half {whose:whose} life",
      undefined,
      ofWhose((of) => ({ kind: "loseLife", amount: { kind: "half", of: { kind: "stat", stat: "life", of } } })),
    ),
    synonym(
      "discard(s) half the cards in {whose:whose} hand",
      undefined,
      ofWhose((whose) => ({ kind: "discard", what: halfChosen({ zone: "hand" }, whose) })),
    ),
    synonym(
      "mill(s) half {whose:whose} library",
      undefined,
      ofWhose((whose) => ({ kind: "mill", amount: halfOf({ zone: "library" }, whose) })),
    ),
    synonym(
      "draw(s) cards equal to half the number of cards in {whose:whose} library",
      undefined,
      ofWhose((whose) => ({ kind: "draw", amount: halfOf({ zone: "library" }, whose) })),
    ),
    synonym("sacrifice(s) half the @many {permanent} they control [of their choice]", undefined, {
      read: (filter: Filter) => ({ kind: "sacrifice", what: halfChosen(filter, THAT_PLAYER) }),
    }),
  ],
  objects: [
    phrase("all but the bottom (card<count=1>|{count:cardinal} cards) of {library}", { kind: "top", allBut: true }),
  ],
};
