import type { EventPattern } from "../../../card/index.ts";
import { isTree, says } from "../../syntax/tree.ts";
import { YOUR_MAIN_PHASE, YOUR_TURN } from "../common.ts";
import { phrase, type Rules } from "../rules.ts";

const DRAWS_IN_DRAW_STEP = { kind: "events", event: { on: "draw", player: "eventPlayer", since: "draw" } } as const;

/** "A creature becomes tapped for the first time" would be counted for each creature. */
const isFirstOfOneThing = ({ first, subject, batch }: EventPattern) => !first || batch || !isTree(subject);

/** "When you gain life" and "when that card is revealed this way" are events, however they may read. */
const isState = (event: EventPattern) =>
  !["happened", "events", "result", "did", "reference"].some((word) => says(event, word));

/** What narrows any event: when it happens, or how often it has. */
export const riders: Rules = {
  fullEvent: [
    phrase("{event}"),
    phrase("{event} {rider}", undefined, { only: isFirstOfOneThing }),
    phrase("{while:conditions}", { on: "state" }, { only: isState }),
  ],
  rider: [
    phrase("for the first time each turn", { first: true }),
    phrase("for the first time during each of your turns", { first: true, while: YOUR_TURN }),
    phrase("during {while.who:whose} turn", { while: { kind: "turnOf" } }),
    phrase("during your main phase", {
      while: YOUR_MAIN_PHASE,
    }),
    phrase("except the first one they draw in each of their draw steps", {
      while: {
        kind: "not",
        condition: {
          kind: "and",
          of: [
            { kind: "turnOf", who: "eventPlayer" },
            { kind: "step", steps: ["draw"] },
            { kind: "compare", value: DRAWS_IN_DRAW_STEP, is: "exactly", to: 1 },
          ],
        },
      },
    }),
    phrase("while {while:conditions}"),
    phrase("{while:timing}", undefined, { only: (event: EventPattern) => event.while?.kind === "step" }),
  ],
};
