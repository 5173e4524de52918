import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { CardLibrary } from "stackwise/engine";
import type { Access } from "./access.ts";
import type { Lobby } from "./lobby.ts";
import { errorSchema } from "./protocol.ts";
import type { Searches } from "./searches.ts";

/** What the routes share. */

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Service {
  readonly library: CardLibrary;
  readonly access: Access;
  readonly searches: Searches;
  readonly lobby: Lobby;
  /** For faults of the server's own. */
  readonly report: (error: unknown) => void;
}

export const FAILURES = { "4xx": errorSchema, "5xx": errorSchema };

/** Aborts if the client goes before it has its reply. */
export function whenClientLeaves({ raw }: FastifyReply): AbortSignal {
  const left = new AbortController();
  if (raw.destroyed) left.abort();
  raw.once("close", () => raw.writableFinished || left.abort());
  return left.signal;
}
