import type { FastifyReply, FastifyRequest } from "fastify";
import { InputError, locating, type Seat } from "stackwise/engine";
import * as z from "zod";
import type { HostedGame } from "../../games/hosted-game.ts";
import * as protocol from "../../games/protocol.ts";
import { requestedAgent, requestedList } from "../../games/requested.ts";
import { setupOf } from "../../games/setup.ts";
import { checkSize, LIMITS } from "../limits.ts";
import type { LiveGame } from "../live-game.ts";
import { createdGameSchema } from "../protocol.ts";
import { type App, compileInTurns, FAILURES, type Service, timeToSearch, whenClientLeaves } from "../service.ts";
import { searchFields } from "./positions.ts";
import { forSeat, type gameParams, seated } from "./seats.ts";

const wait = z
  .stringbool()
  .default(true)
  .meta({ type: "boolean", description: "Reply only when the AI has made its moves, as by default" });
const stateQuery = z.strictObject({
  since: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe("A `cursor`. By default 0, or after a change, the cursor before it"),
  wait,
});

type StateRequest = FastifyRequest<{ Params: z.infer<typeof gameParams>; Querystring: z.infer<typeof stateQuery> }>;

const givesState = (operationId: string, summary: string) => ({
  ...forSeat(operationId, summary, protocol.gameStateSchema),
  querystring: stateQuery,
});

export function gameRoutes(app: App, service: Service): void {
  const { library, lobby, searches } = service;
  async function stateAfterAi(live: LiveGame, seat: Seat, since: number, waits: boolean, reply: FastifyReply) {
    live.think();
    if (waits) await live.untilClientMoves(whenClientLeaves(reply));
    return live.state(seat, since);
  }

  /** A game at the limit can still be conceded. */
  function checkLength({ journal }: HostedGame): void {
    if (journal.length >= LIMITS.entriesInGame)
      throw new InputError("too-large", `a game may have at most ${LIMITS.entriesInGame} answers`);
  }

  /** A retried change gets the events since its first try. */
  function change(
    request: StateRequest,
    reply: FastifyReply,
    number: number,
    act: (game: HostedGame, seat: Seat) => void,
  ) {
    const { seat, live, game } = seated(lobby, request);
    const { log, sent } = game.table.chair(seat);
    const { since = sent.get(number)?.cursor ?? log.length } = request.query;
    try {
      act(game, seat);
    } catch (error) {
      if (!(error instanceof InputError)) live.fail(error);
      throw error;
    }
    return stateAfterAi(live, seat, since, request.query.wait, reply);
  }

  app.post(
    "/v1/games",
    {
      schema: {
        operationId: "createGame",
        summary: "Start a game, from two decks or a position",
        querystring: z.strictObject({ wait }),
        body: protocol.newGameSchema,
        response: { 201: createdGameSchema, ...FAILURES },
      },
    },
    async ({ body, query }, reply) => {
      if (body.position) checkSize(body.position);
      searches.checkRoom();
      for (const [seat, { deck }] of body.seats.entries()) {
        if (typeof deck !== "object") continue;
        await compileInTurns(
          locating({ path: `seats[${seat}].deck` }, () => requestedList(deck, library)),
          service,
        );
      }
      const { live, tokens } = lobby.create(setupOf(body, library));
      const state = await stateAfterAi(live, tokens.findIndex(Boolean), 0, query.wait, reply);
      return reply.code(201).header("location", `/v1/games/${live.id}`).send({ id: live.id, tokens, state });
    },
  );

  app.get("/v1/games/:id", { schema: givesState("getGame", "The seat's view, decision and log") }, (request, reply) => {
    const { seat, live } = seated(lobby, request);
    return stateAfterAi(live, seat, request.query.since ?? 0, request.query.wait, reply);
  });

  app.post(
    "/v1/games/:id/answer",
    { schema: { ...givesState("answer", "Answer a numbered decision"), body: protocol.answerRequestSchema } },
    (request, reply) =>
      change(request, reply, request.body.decision, (game, seat) => {
        checkLength(game);
        if (game.setup.agents.some(Boolean)) searches.checkRoom();
        game.answer(seat, request.body);
      }),
  );

  app.post(
    "/v1/games/:id/undo",
    { schema: { ...givesState("undo", "Take back a move"), body: protocol.undoRequestSchema } },
    (request, reply) =>
      change(request, reply, request.body.decision, (game, seat) => {
        checkLength(game);
        game.undo(seat, request.body.decision);
      }),
  );

  app.post("/v1/games/:id/concede", { schema: givesState("concede", "Concede") }, (request, reply) =>
    change(request, reply, 0, (game, seat) => game.concede(seat)),
  );

  app.patch(
    "/v1/games/:id/preferences",
    {
      schema: {
        ...givesState("setPreferences", "Change when the seat is asked"),
        body: protocol.preferencesSchema.partial(),
      },
    },
    (request, reply) => change(request, reply, 0, (game, seat) => game.setPreferences(seat, request.body)),
  );

  app.post(
    "/v1/games/:id/hint",
    {
      schema: {
        ...forSeat("hint", "What the AI would do in the seat's place", protocol.hintSchema),
        body: z.strictObject(searchFields).nullish(),
      },
    },
    (request, reply) => {
      const { seat, game } = seated(lobby, request);
      const { agent: name, deadlineMs } = request.body ?? z.object(searchFields).parse({});
      const agent = locating({ path: "agent" }, () => requestedAgent(name));
      searches.checkRoom();
      return searches.run(whenClientLeaves(reply), (options) =>
        game.hint(seat, agent, { ...options, deadlineMs: timeToSearch(reply, deadlineMs) }),
      );
    },
  );

  app.delete(
    "/v1/games/:id",
    { schema: forSeat("deleteGame", "Forget a game", z.object({ deleted: z.string() })) },
    async (request) => {
      const { game } = seated(lobby, request);
      if (game.table.session.decision !== null && !game.setup.agents.some(Boolean))
        throw new InputError("game-not-over", "a game against another client must end before it is deleted");
      lobby.remove(request.params.id);
      return { deleted: request.params.id };
    },
  );
}
