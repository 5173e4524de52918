import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { startServer } from "../../app/src/server/server.ts";
import { commandLine } from "../cli.ts";
import { starterLibrary } from "./decks.ts";

/** A client of the server at `url`. */
export function clientOf(url: string, common: Record<string, string> = {}) {
  async function call(method: string, path: string, body?: unknown, { headers = {}, signal = undefined } = {}) {
    const json = body === undefined ? {} : { "content-type": "application/json" };
    const response = await fetch(url + path, {
      method,
      signal,
      headers: { ...json, ...common, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  function seat(id: string, token: string) {
    const headers = { authorization: `Bearer ${token}` };
    const ask = (method: string, path = "", body?: unknown) =>
      call(method, `/v1/games/${id}${path}`, body, { headers });
    const answer = (state, reply, more = {}) =>
      ask("POST", "/answer", { decision: state.decisionNumber, answer: reply, ...more });
    function stream(subscription = {}, options = {}) {
      const socket = new WebSocket(`${url.replace("http", "ws")}/v1/games/${id}/stream`, options);
      const messages = [];
      socket.on("open", () => socket.send(JSON.stringify({ token, ...subscription })));
      socket.on("message", (data) => messages.push(JSON.parse(String(data))));
      onTestFinished(() => socket.terminate());
      return { socket, messages };
    }
    return { id, token, ask, answer, stream, state: async () => (await ask("GET")).body };
  }

  async function newGame(request) {
    const { body, text } = await call("POST", "/v1/games", request);
    if (body.error) throw new Error(text);
    return { ...seat(body.id, body.tokens.find(Boolean)), tokens: body.tokens, first: body.state };
  }

  const metric = async (name: string) =>
    Number(new RegExp(`^stackwise_${name} (\\d+)`, "m").exec((await call("GET", "/metrics")).text)[1]);

  return { url, call, seat, newGame, metric };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** `stackwise serve` as a process of its own, on a free port. */
export async function serve(cli = commandLine(), args: string[] = []) {
  const process = cli.start(["serve", "--port", "0", "--workers", "1", "--json", ...args]);
  const { url } = await eventually(() => JSON.parse(process.output.stdout));
  return { ...clientOf(url), ...process };
}

/** The last candidate does the most: it casts, attacks and blocks. */
export const eager = ({ decision }) => ({
  candidate: decision.purpose === "mulligan" ? 0 : decision.candidates.length - 1,
});

export async function playOn(game, state, answers = Number.POSITIVE_INFINITY) {
  let latest = state;
  for (let count = 0; latest.decision && count < answers; count++) {
    const { body, text } = await game.answer(latest, eager(latest));
    if (body.error) throw new Error(text);
    latest = body;
  }
  return latest;
}

/** A server in this process, on a free port, until the test ends. */
export async function listen(options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "stackwise-"));
  const reported = [];
  const defaults = { host: "127.0.0.1", port: 0, workers: 1, maxQueue: 8, maxGames: 100, library: starterLibrary };
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const server = await startServer({
    ...defaults,
    database: join(folder, "games.sqlite"),
    report: (error) => reported.push(error),
    ...options,
  });
  onTestFinished(async () => {
    await server.close();
    expect(reported).toEqual([]);
  });
  return { ...clientOf(server.url), close: server.close };
}

export const AGAINST_AI = { seats: [{ deck: "aggro" }, { deck: "control", agent: "greedy" }], seed: 4 };

/** There is more than one move to think about. */
export const POSITION = {
  players: [{ battlefield: ["2 Mountain"], hand: ["Shock"] }, { battlefield: ["Raging Goblin"] }],
};
