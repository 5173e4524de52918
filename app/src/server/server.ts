import type { AddressInfo } from "node:net";
import fastifyCors from "@fastify/cors";
import fastifyWebsocket from "@fastify/websocket";
import fastify from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { type CardLibrary, InputError, parseInput } from "stackwise/engine";
import type * as z from "zod";
import { Access, type AccessOptions } from "./access.ts";
import { explain } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { Lobby } from "./lobby.ts";
import { cardRoutes } from "./routes/cards.ts";
import { exportRoutes } from "./routes/exports.ts";
import { gameRoutes } from "./routes/games.ts";
import { operationRoutes } from "./routes/operations.ts";
import { pageRoutes } from "./routes/pages.ts";
import { positionRoutes } from "./routes/positions.ts";
import { streamRoute } from "./routes/stream.ts";
import { Searches } from "./searches.ts";
import type { App, Service } from "./service.ts";
import { GameStore } from "./store.ts";
import { warmUp } from "./warm-up.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Needs no API key in its headers. */
    isPublic?: boolean;
  }
}

export interface ServerOptions extends AccessOptions {
  port: number;
  library: CardLibrary;
  database: string;
  workers?: number | undefined;
  maxQueue: number;
  maxGames: number;
  report: Service["report"];
  /** How long `close` waits for the requests in hand. */
  drainMs?: number;
}

const SECURITY_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};

const REQUEST_TIMEOUT_MS = 30_000;
const MAX_STREAM_MESSAGE_BYTES = 4096;

function readWithZod(app: App): void {
  app.removeContentTypeParser("text/plain");
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (value) => {
    try {
      return { value: parseInput(schema, value, "invalid-request") };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // Replies are checked by their types and the tests, and not again at each request.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
}

function guard(app: App, { access, report }: Service): void {
  app.addHook("onRequest", async ({ headers, routeOptions, method, is404 }, reply) => {
    reply.headers(SECURITY_HEADERS);
    access.checkHeaders(headers);
    if (!routeOptions.config.isPublic && !is404 && method !== "OPTIONS") access.checkKey(headers["x-api-key"]);
  });
  app.setErrorHandler((error, _, reply) => {
    const { status, fault } = explain(error);
    if (status === 500 || status === 507) report(error);
    if (status === 503) reply.header("retry-after", 1);
    return reply.code(status).send({ error: fault });
  });
  app.setNotFoundHandler(() => {
    throw new InputError("not-found", "there is no such route; /docs lists them");
  });
}

async function createApp(service: Service): Promise<App> {
  const app = fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // Its own reply lacks our error's shape, and Retry-After.
    return503OnClosing: false,
  }).withTypeProvider<ZodTypeProvider>();
  readWithZod(app);
  await app.register(fastifyWebsocket, { options: { maxPayload: MAX_STREAM_MESSAGE_BYTES } });
  await app.register(fastifyCors, {
    origin: [...service.access.origins],
    methods: ["GET", "POST", "PATCH", "DELETE"],
    exposedHeaders: ["retry-after", "location"],
  });
  guard(app, service);
  await pageRoutes(app);
  for (const add of [operationRoutes, positionRoutes, cardRoutes, gameRoutes, exportRoutes, streamRoute])
    add(app, service);
  return app;
}

/** Listens until `close`, which lets the requests in hand finish. */
export async function startServer(options: ServerOptions): Promise<{ url: string; close(): Promise<void> }> {
  const { host, port, library, report, drainMs = REQUEST_TIMEOUT_MS } = options;
  const access = new Access(options);
  const store = new GameStore(options.database);
  const searches = new Searches(options.workers, options.maxQueue);
  const lobby = new Lobby({ store, searches, report }, options.maxGames);
  const release = async () => {
    await lobby.close();
    await searches.close();
    store.close();
  };
  try {
    const app = await createApp({ library, access, searches, lobby, report });
    let isClosing = false;
    app.addHook("onRequest", async () => {
      if (isClosing) throw new InputError("overloaded", "the server is stopping");
    });
    // A kept-alive connection would hold the server open after its last reply.
    app.addHook("onSend", async (_, reply) => void (isClosing && reply.header("connection", "close")));
    await warmUp({ library, searches });
    await app.listen({ host, port });
    return {
      url: `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
      async close() {
        isClosing = true;
        // A client that never reads its reply would hold it open too.
        const giveUp = setTimeout(() => app.server.closeAllConnections(), drainMs);
        await app.close().finally(() => clearTimeout(giveUp));
        await release();
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
