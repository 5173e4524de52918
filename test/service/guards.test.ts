import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { Access } from "../../app/src/server/access.ts";
import { commandLine } from "../cli.ts";
import { AGAINST_AI, clientOf, eventually, listen, POSITION } from "../support/service.ts";

const KEY = "a key for these tests only";

test("decide answers as the command does, and the other stateless routes answer", async () => {
  const { call } = await listen();
  const fromCommand = await commandLine().json(["decide", "-", "--agent", "medium"], JSON.stringify(POSITION));
  expect((await call("POST", "/v1/decide", { position: POSITION, agent: "medium" })).body).toEqual(fromCommand);
  const script = [{ player: 0, cast: "Shock", targets: ["Raging Goblin"] }];
  expect((await call("POST", "/v1/reach", { position: POSITION, script })).body.projection.doomed).toMatchObject([
    { name: "Raging Goblin" },
  ]);
  expect((await call("POST", "/v1/decks/check", { deck: { text: "4 Shock\n4 Shokc" } })).body).toMatchObject({
    playable: false,
    problems: [{ code: "unknown-card", line: 2 }],
  });
  expect((await call("GET", "/v1/cards?name=shock")).body.faces[0]).toMatchObject({ name: "Shock", manaCost: "{R}" });
  expect((await call("GET", "/v1/cards?name=shokc")).status).toBe(404);
  expect((await call("GET", "/v1/options")).body.decks.map(({ name }) => name)).toContain("aggro");
});

test("every reference in the OpenAPI document resolves, and the docs page needs nothing from outside", async () => {
  const { call } = await listen();
  const { body, text } = await call("GET", "/openapi.json");
  const referred = new Set(text.match(/(?<="\$ref":"#\/components\/schemas\/)[^"]+/g));
  expect([...referred, "StreamMessage", "Subscription"].sort()).toEqual(Object.keys(body.components.schemas).sort());
  const names = Object.values(body.paths).flatMap((methods) => Object.values(methods).map((each) => each.operationId));
  expect([...new Set(names.filter(Boolean))]).toEqual(names);
  expect(text).not.toMatch(/"\$id"|Default Response|"additionalProperties":false/);
  expect(text).not.toMatch(/Input"/);
  expect(body.components.schemas.Position.properties.stack.description).toContain("Bottom first");
  expect(body.paths["/v1/games/{id}/hint"].post.requestBody.required).toBe(false);
  expect(body.info.description).toContain("409: `stale-decision`");
  const docs = await call("GET", "/docs");
  expect(docs.text).toContain("POST /v1/games/{id}/answer");
  expect(docs.text).not.toMatch(/(src|href)="(https?:)?\/\//);
  expect(docs.headers.get("content-security-policy")).toContain("default-src 'none'");
});

test("a full queue answers 503, a deadline still gets a move, and a client that leaves cancels its search", async () => {
  const { call, metric } = await listen({ maxQueue: 1 });
  const long = { position: POSITION, agent: "search:ms=30000" };
  const leaving = new AbortController();
  const hold = () => call("POST", "/v1/decide", long, { signal: leaving.signal }).catch(({ name }) => name);
  const searchesAre = (count) => eventually(async () => expect(await metric("searches")).toBe(count));
  const held = [hold()];
  await searchesAre(1);
  const { candidates } = (await call("POST", "/v1/decide", { ...long, deadlineMs: 20 })).body;
  expect(candidates[0]).toMatchObject({ visits: 0, move: { player: 0 } });

  held.push(hold());
  await searchesAre(2);
  const refused = await call("POST", "/v1/decide", long);
  expect([refused.status, refused.headers.get("retry-after"), refused.body.error.code]).toEqual([
    503,
    "1",
    "overloaded",
  ]);
  expect((await call("GET", "/healthz")).status).toBe(200);

  leaving.abort();
  expect(await Promise.all(held)).toEqual(["AbortError", "AbortError"]);
  await searchesAre(0);
  const next = await call("POST", "/v1/decide", { position: POSITION, agent: "easy", deadlineMs: 20_000 });
  expect(next.body.candidates[0].visits).toBeGreaterThan(0);
});

test("the AI stops thinking when a game's last client leaves, and makes no move of that search", async () => {
  const { call, seat, metric } = await listen();
  const position = { active: 1, players: POSITION.players.toReversed() };
  const { body } = await call("POST", "/v1/games?wait=false", { seats: [{}, { agent: "search:ms=30000" }], position });
  const game = seat(body.id, body.tokens[0]);
  const stream = game.stream();
  await eventually(() => expect(stream.messages).toHaveLength(1));
  expect(await metric("searches")).toBe(1);
  stream.socket.close();
  await eventually(async () => expect(await metric("searches")).toBe(0));
  expect((await game.ask("GET", "?wait=false")).body).toEqual(body.state);
});

test("bad input and input past a limit get a code and the field's path", async () => {
  const { call } = await listen();
  const withSeat = (seat) => ({ seats: [{ deck: "aggro" }, { deck: "aggro", ...seat }] });
  const withPlayer = (player) => ({ position: { players: [player, {}] } });
  const cases = [
    ["decide", "{", 400, "invalid-json", undefined],
    ["decide", JSON.stringify({ why: "x".repeat(1_100_000) }), 413, "too-large", undefined],
    ["decide", withPlayer({ life: "full" }), 400, "invalid-request", "position.players[0].life"],
    ["decide", withPlayer({ hand: ["Shokc"] }), 400, "unknown-card", "position.players[0].hand[0]"],
    ["decide", withPlayer({ library: ["2001 Island"] }), 413, "too-large", "position"],
    ["reach", withPlayer({ battlefield: ["401 Island"] }), 413, "too-large", "position"],
    [
      "decide",
      { position: POSITION, script: new Array(501).fill({ player: 0, pass: true }) },
      400,
      "invalid-request",
      "script",
    ],
    ["decide", { position: POSITION, deadlineMs: 30_001 }, 400, "invalid-request", "deadlineMs"],
    ["decide", { position: POSITION, agent: "search:sims=100001" }, 413, "too-large", "agent"],
    ["decide", { position: POSITION, agent: "exec:true" }, 400, "forbidden-agent", "agent"],
    ["games", withSeat({ agent: "hard,weights=package.json" }), 400, "forbidden-agent", "seats[1].agent"],
    ["games", withSeat({ deck: "decks/aggro.txt" }), 400, "unknown-deck", "seats[1].deck"],
    ["games", withSeat({ deck: { text: "600 Island\n600 Forest" } }), 413, "too-large", "seats[1].deck"],
    ["games", withSeat({ deck: undefined }), 400, "invalid-request", "seats[1].deck"],
  ] as const;
  for (const [route, request, ...expected] of cases) {
    const { status, body } = await call("POST", `/v1/${route}`, request);
    expect([status, body.error.code, body.error.path]).toEqual(expected);
  }
});

test("a seat needs its own token", async () => {
  const { newGame, call, seat } = await listen();
  const [game, other] = [await newGame(AGAINST_AI), await newGame(AGAINST_AI)];
  expect((await call("GET", `/v1/games/${game.id}`)).status).toBe(401);
  expect((await seat(game.id, other.token).ask("GET")).status).toBe(404);
  expect((await game.ask("GET")).status).toBe(200);
  expect((await call("GET", "/metrics")).text).not.toContain(game.id);
});

test("Host and Origin are checked", async () => {
  const { url, newGame } = await listen({ allowedOrigins: ["https://client.example/"] });
  async function replyWith(headers) {
    const [response] = await once(get(`${url}/v1/options`, { headers, agent: false }), "response");
    return response.resume();
  }
  expect((await replyWith({ host: "other.example" })).statusCode).toBe(403);
  expect((await replyWith({ origin: "https://other.example" })).statusCode).toBe(403);
  expect((await replyWith({ origin: url })).statusCode).toBe(200);
  expect((await replyWith({ origin: "https://client.example" })).headers["access-control-allow-origin"]).toBe(
    "https://client.example",
  );
  const { socket } = (await newGame(AGAINST_AI)).stream({}, { origin: "https://other.example" });
  expect(String(await once(socket, "error"))).toContain("403");
});

test("any address but loopback needs an API key, which every route of the API then asks for", async () => {
  expect(() => new Access({ host: "0.0.0.0" })).toThrow(/needs an API key/);
  expect(() => new Access({ host: "0.0.0.0", apiKey: KEY })).not.toThrow();
  const { url, call } = await listen({ apiKey: KEY });
  const statuses = ["/v1/options", "/metrics", "/healthz", "/docs"].map(
    async (path) => (await call("GET", path)).status,
  );
  expect(await Promise.all(statuses)).toEqual([401, 401, 200, 200]);
  const game = await clientOf(url, { "x-api-key": KEY }).newGame(AGAINST_AI);
  const streams = [game.stream(), game.stream({ apiKey: KEY })];
  await eventually(() => expect(streams.map(({ messages }) => messages[0]?.type)).toEqual(["error", "state"]));
});
