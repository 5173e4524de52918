import { InputError, parseInput, parseJson } from "stackwise/engine";
import type { WebSocket } from "ws";
import { explain } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Watcher } from "../live-game.ts";
import { type StreamMessage, subscriptionSchema } from "../protocol.ts";
import type { App, Service } from "../service.ts";
import { gameParams } from "./seats.ts";

const SUBSCRIBE_WITHIN_MS = 10_000;
const PING_EVERY_MS = 30_000;
/** A client that reads this far behind is dropped, and can resume. */
const MOST_BUFFERED_BYTES = 16 * 1024 * 1024;
/** Close codes from 4000 are an application's own: the HTTP status is added. */
const CLOSE_CODES = 4000;

function send(socket: WebSocket, message: StreamMessage): void {
  if (socket.bufferedAmount > MOST_BUFFERED_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

/** Drops a connection whose other end has silently gone. */
function keepAlive(socket: WebSocket): void {
  let isAlive = true;
  const timer = setInterval(() => {
    if (isAlive) socket.ping();
    else socket.terminate();
    isAlive = false;
  }, PING_EVERY_MS);
  socket.on("pong", () => {
    isAlive = true;
  });
  socket.on("close", () => clearInterval(timer));
}

export function streamRoute(app: App, { access, lobby, report }: Service): void {
  function refuse(socket: WebSocket, error: unknown): void {
    const { status, fault } = explain(error);
    if (status === 500) report(error);
    send(socket, { type: "error", error: fault });
    socket.close(CLOSE_CODES + status, fault.code);
  }

  function subscribe(socket: WebSocket, id: string, text: string): void {
    const { token, apiKey, since = 0 } = parseInput(subscriptionSchema, parseJson(text), "invalid-request");
    access.checkKey(apiKey);
    const seat = lobby.seatOf(id, token);
    const live = lobby.open(id);
    if (live.watchers.size >= LIMITS.streamsOfGame)
      throw new InputError("too-many-streams", `a game may have at most ${LIMITS.streamsOfGame} streams`);
    let shown = { cursor: since, revision: 0, preferences: {} };
    const watcher: Watcher = {
      // Only when the seat has news: a message for every change would tell when the other seat was asked something.
      changed() {
        const { preferences } = live.game.table.chair(seat);
        if (live.game.revision(seat) === shown.revision && preferences === shown.preferences) return;
        const state = live.state(seat, shown.cursor);
        shown = { cursor: state.cursor, revision: state.revision, preferences };
        send(socket, { type: "state", state });
      },
      failed: (error) => refuse(socket, error),
    };
    watcher.changed();
    live.watch(watcher);
    socket.on("close", () => live.unwatch(watcher, { hasLeft: true }));
  }

  app.get(
    "/v1/games/:id/stream",
    {
      websocket: true,
      // A browser cannot set a WebSocket's headers, and a URL ends up in logs, so the secrets come in a message.
      config: { isPublic: true },
      schema: { params: gameParams, hide: true },
    },
    (socket, request) => {
      const unheard = new InputError("token-required", "the first message must come within 10 seconds");
      const timer = setTimeout(() => refuse(socket, unheard), SUBSCRIBE_WITHIN_MS);
      keepAlive(socket);
      socket.on("close", () => clearTimeout(timer));
      socket.once("message", (data) => {
        clearTimeout(timer);
        try {
          subscribe(socket, request.params.id, String(data));
        } catch (error) {
          refuse(socket, error);
        }
      });
    },
  );
}
