import type { GameState } from "../../src/games/protocol.ts";
import type { StreamMessage, Subscription } from "../../src/server/protocol.ts";
import { apiKey, gamePath, type Ticket } from "./api.ts";

const RETRY_MS = 1500;

/** Passes on each new state of a game, and reconnects until the function that it returns is called. */
export function follow(
  ticket: Ticket,
  cursor: () => number,
  onState: (state: GameState) => void,
  onOutage: (reason: string | null) => void,
): () => void {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const connect = () => {
    let refusal: string | null = null;
    socket = new WebSocket(new URL(`v1/${gamePath(ticket)}/stream`, location.href.replace(/^http/, "ws")));
    socket.onopen = () =>
      socket.send(
        JSON.stringify({ token: ticket.token, since: cursor(), apiKey: apiKey.get() } satisfies Subscription),
      );
    socket.onmessage = ({ data }) => {
      const message: StreamMessage = JSON.parse(data);
      refusal = message.type === "error" ? message.error.message : null;
      onOutage(refusal);
      if (message.type === "state") onState(message.state);
    };
    socket.onclose = () => {
      onOutage(refusal ?? "The connection is lost. Trying again…");
      retry = setTimeout(connect, RETRY_MS);
    };
  };
  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = null;
    socket.close();
  };
}
