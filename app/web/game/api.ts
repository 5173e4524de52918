import type { Fault } from "../../src/server/protocol.ts";

/** A seat at a game, and the proof of it. */
export interface Ticket {
  readonly id: string;
  readonly token: string;
}

class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export const faultOf = (error: unknown): Fault =>
  error instanceof Refusal ? error.fault : { code: "unreachable", message: "The server cannot be reached. Try again." };

const API_KEY = "stackwise.apiKey";

/** Kept until the tab closes. */
export const apiKey = {
  get: () => sessionStorage.getItem(API_KEY) ?? undefined,
  set: (key: string) => sessionStorage.setItem(API_KEY, key),
};

/** `route` is a method and a path, such as `GET options`. Paths are relative, so the page works under a proxy's prefix. */
export async function call<Result>(route: string, body?: object, token?: string): Promise<Result> {
  const [method = "", path] = route.split(" ");
  const key = apiKey.get();
  const response = await fetch(`v1/${path}`, {
    method,
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { "x-api-key": key }),
    },
    body: body ? JSON.stringify(body) : null,
  });
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply.error);
  return reply;
}

export const gamePath = ({ id }: Ticket) => `games/${encodeURIComponent(id)}`;

export const callGame = <Result>(ticket: Ticket, method: string, path: string, body?: object) =>
  call<Result>(`${method} ${gamePath(ticket)}${path}`, body, ticket.token);
