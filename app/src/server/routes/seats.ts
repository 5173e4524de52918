import type { FastifyRequest } from "fastify";
import { InputError } from "stackwise/engine";
import * as z from "zod";
import type { Lobby } from "../lobby.ts";
import { FAILURES } from "../service.ts";

/** What the routes that need a seat's token share. */

export const gameParams = z.object({ id: z.string().max(100) });

export const forSeat = <Reply extends z.ZodType>(operationId: string, summary: string, reply: Reply) => ({
  operationId,
  summary,
  security: [{ seatToken: [] }, { seatToken: [], apiKey: [] }] as Record<string, string[]>[],
  params: gameParams,
  response: { 200: reply, ...FAILURES },
});

/** The request's game, stored as it stands, and the seat of its token. */
export function seated(lobby: Lobby, { params, headers }: FastifyRequest<{ Params: z.infer<typeof gameParams> }>) {
  const [, token] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "") ?? [];
  if (token === undefined)
    throw new InputError("token-required", "send the seat's token as Authorization: Bearer TOKEN");
  const seat = lobby.seatOf(params.id, token);
  const live = lobby.open(params.id);
  live.save();
  return { seat, live, game: live.game };
}
