import { scenarioSchema } from "stackwise/engine";
import * as z from "zod";
import { replayOfGame, reviewOf, scenarioOf } from "../../games/exports.ts";
import { reviewSchema } from "../../games/protocol.ts";
import { replayFileText } from "../../replay/file.ts";
import type { App, Service } from "../service.ts";
import { forSeat, seated } from "./seats.ts";

/** What a seat can take away from a game. */
export function exportRoutes(app: App, { lobby }: Service): void {
  app.get(
    "/v1/games/:id/scenario",
    {
      schema: {
        ...forSeat("getScenario", "This moment as a scenario, as the seat sees it", scenarioSchema),
        querystring: z.strictObject({
          decision: z.coerce.number().int().min(1).optional().describe("Once the game is over: that decision, exactly"),
        }),
      },
    },
    async (request) => {
      const { seat, game } = seated(lobby, request);
      return scenarioOf(game, seat, request.query.decision);
    },
  );

  app.get(
    "/v1/games/:id/review",
    {
      schema: forSeat(
        "getReview",
        "Once the game is over: each move, the chance to win and the AI's reasons",
        reviewSchema,
      ),
    },
    async (request) => reviewOf(seated(lobby, request).game),
  );

  app.get(
    "/v1/games/:id/replay",
    { schema: forSeat("getReplay", "Once the game is over: a file for `stackwise replay`", z.unknown()) },
    async (request, reply) => {
      const { game, seat } = seated(lobby, request);
      return reply.type("application/json").send(replayFileText(replayOfGame(game, seat)));
    },
  );
}
