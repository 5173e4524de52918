import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { CardLibrary, DeckList } from "stackwise/engine";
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

/** Other requests share this thread, and can hold up both the reading of one and its reply. */
const REPLY_MARGIN_MS = 15;
const LARGEST_MARGIN_SHARE = 0.25;

/** How long a search may take from now, for its reply to leave by `deadlineMs` after the request came. */
export const timeToSearch = ({ elapsedTime }: FastifyReply, deadlineMs: number): number =>
  deadlineMs - Math.min(REPLY_MARGIN_MS, deadlineMs * LARGEST_MARGIN_SHARE) - elapsedTime;

/** Aborts if the client goes before it has its reply. */
export function whenClientLeaves({ raw }: FastifyReply): AbortSignal {
  const left = new AbortController();
  if (raw.destroyed) left.abort();
  raw.once("close", () => raw.writableFinished || left.abort());
  return left.signal;
}

const LONGEST_TURN_MS = 5;

/** Compiles a requested deck's cards a few at a time, so that other requests do not wait for all of them. */
export async function compileInTurns(
  { main, sideboard = [] }: DeckList,
  { library, searches }: Service,
): Promise<void> {
  let since = performance.now();
  for (const { name } of [...main, ...sideboard]) {
    library.lookup(name);
    if (performance.now() - since < LONGEST_TURN_MS) continue;
    await searches.takeTurn();
    since = performance.now();
  }
}
