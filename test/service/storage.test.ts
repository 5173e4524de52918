import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { GameStore } from "../../app/src/server/store.ts";
import { commandLine } from "../cli.ts";
import { AGAINST_AI, eager, eventually, listen, POSITION, playOn, serve } from "../support/service.ts";

test("after kill -9, every acknowledged move is there; a second server is refused; SIGTERM drains", async () => {
  const cli = commandLine();
  const first = await serve(cli);
  const game = await first.newGame(AGAINST_AI);
  await playOn(game, game.first, 10);
  const acknowledged = await game.state();
  expect(await cli.run(["serve", "--port", "0"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("another process has it open"),
  });
  const { stdout, stderr } = await first.stop("SIGKILL");
  expect(stdout + stderr).not.toContain(game.token);

  const second = await serve(cli);
  const reopened = second.seat(game.id, game.token);
  expect(await reopened.state()).toEqual(acknowledged);
  expect((await playOn(reopened, acknowledged)).view.result).not.toBeNull();

  const stream = reopened.stream();
  const inHand = second.call("POST", "/v1/decide", { position: POSITION, agent: "search:ms=1500" });
  await eventually(async () => expect([await second.metric("searches"), stream.messages.length]).toEqual([1, 1]));
  const stopped = second.stop("SIGTERM");
  expect((await inHand).status).toBe(200);
  expect(await stopped).toMatchObject({ code: 0, stderr: "" });
});

test("a client that never finishes its request does not keep the server from stopping", async () => {
  const { url, close } = await listen({ drainMs: 50 });
  const stuck = request(`${url}/v1/decide`, {
    method: "POST",
    headers: { "content-type": "application/json", "content-length": 100, expect: "100-continue" },
  });
  const failed = once(stuck, "error");
  await new Promise((resolve) => stuck.once("continue", resolve));
  await close();
  expect(await failed).toMatchObject([{ code: "ECONNRESET" }]);
});

test("a move that cannot be stored is refused, and is not kept in memory either", async () => {
  const game = await (await listen({ report() {} })).newGame(AGAINST_AI);
  const state = await playOn(game, game.first, 3);
  const full = vi.spyOn(Database.prototype, "transaction").mockImplementationOnce(() => {
    throw new Database.SqliteError("database or disk is full", "SQLITE_FULL");
  });
  onTestFinished(() => full.mockRestore());
  expect(await game.answer(state, eager(state))).toMatchObject({
    status: 507,
    body: { error: { code: "cannot-store" } },
  });
  expect((await game.state()).view).toEqual(state.view);
  expect((await game.answer(state, eager(state))).body.decisionNumber).toBe(state.decisionNumber + 1);
});

test("a new game that cannot be stored whole leaves nothing behind", async () => {
  const service = await listen({ report() {} });
  const created = vi.spyOn(GameStore.prototype, "create");
  vi.spyOn(GameStore.prototype, "append").mockImplementationOnce(() => {
    throw new Database.SqliteError("database or disk is full", "SQLITE_FULL");
  });
  onTestFinished(() => {
    vi.restoreAllMocks();
  });
  expect(await service.call("POST", "/v1/games", AGAINST_AI)).toMatchObject({ status: 507 });
  const [store] = created.mock.contexts;
  expect(store.size).toBe(0);
  await service.newGame(AGAINST_AI);
  expect(store.size).toBe(1);
});

test("a damaged database, a newer one and another program's are refused by name, and left as they are", () => {
  const { home, write } = commandLine();
  const junk = "not a database ".repeat(100);
  write("damaged.sqlite", junk);
  expect(() => new GameStore(join(home, "damaged.sqlite"))).toThrow(
    /damaged\.sqlite: cannot be used as a games database/,
  );
  expect(readFileSync(join(home, "damaged.sqlite"), "utf8")).toBe(junk);
  new Database(join(home, "newer.sqlite")).exec("PRAGMA user_version = 99").close();
  expect(() => new GameStore(join(home, "newer.sqlite"))).toThrow(/a newer stackwise reads it/);
  const other = join(home, "other.sqlite");
  new Database(other).exec("CREATE TABLE recipes (name)").close();
  const before = readFileSync(other);
  expect(() => new GameStore(other)).toThrow(/another program's database/);
  expect(readFileSync(other)).toEqual(before);
});

/** A copy of a stopped server's database, with each answer of the journal changed. */
function spoiled(file: string, change: (answer: number[]) => number[]): string {
  const copy = join(commandLine().home, "games.sqlite");
  copyFileSync(file, copy);
  const database = new Database(copy);
  const changed = (key, value) => (key === "answer" && Array.isArray(value) ? change(value) : value);
  database.function("spoil", (text) => JSON.stringify(JSON.parse(text, changed)));
  database.exec("UPDATE journal SET entries = spoil(entries)").close();
  return copy;
}

test("a game whose journal no longer replays opens from its snapshot, and loses only undo", async () => {
  const cli = commandLine();
  const file = join(cli.home, "stopped.sqlite");
  const server = await serve(cli, ["--database", file]);
  const casting = await server.newGame({ seats: [{}, { agent: "greedy" }], position: POSITION, seed: 1 });
  const [playing, finished] = [await server.newGame(AGAINST_AI), await server.newGame(AGAINST_AI)];
  const conceded = await server.newGame({ seats: [{}, { agent: "greedy" }], position: POSITION, seed: 1 });
  for (const game of [casting, conceded]) await playOn(game, game.first, 1);
  await conceded.ask("POST", "/concede");
  await playOn(playing, playing.first, 20);
  await playOn(finished, finished.first);
  const games = [casting, playing, finished, conceded];
  const states = await Promise.all(games.map((game) => game.state()));
  const review = (await finished.ask("GET", "/review")).body;
  expect(states[0]).toMatchObject({ casting: true, canUndo: true });
  await server.stop("SIGTERM");

  const whole = await listen({ database: spoiled(file, (answer) => answer) });
  expect(await whole.seat(casting.id, casting.token).state()).toEqual(states[0]);
  // The first makes the answers illegal. The second leaves some legal, and they lead somewhere else.
  for (const change of [(answer) => answer.map((number) => number + 977), () => []]) {
    const { seat } = await listen({ database: spoiled(file, change) });
    const reopened = games.map(({ id, token }) => seat(id, token));
    for (const [at, game] of reopened.entries()) expect(await game.state()).toEqual({ ...states[at], canUndo: false });
    expect((await reopened[2].ask("GET", "/review")).body).toEqual(review);
    const { stdout } = await cli.run(["replay", "-"], (await reopened[2].ask("GET", "/replay")).text);
    expect(stdout.trim().split(/\n */)).toEqual(states[2].events.map(({ text }) => text));
    await playOn(reopened[1], states[1]);
    expect((await reopened[1].ask("GET", "/review")).body).toEqual(review);
  }
});

test("the golden database of version 1 opens, and its game plays on", async () => {
  const database = join(commandLine().home, "games.sqlite");
  copyFileSync("app/src/server/golden/games-v1.sqlite", database);
  const { id, token, decisionNumber, lives, cursor } = JSON.parse(
    readFileSync("app/src/server/golden/games-v1.json", "utf8"),
  );
  const game = (await listen({ database })).seat(id, token);
  const state = await game.state();
  expect([state.decisionNumber, state.view.players.map(({ life }) => life)]).toEqual([decisionNumber, lives]);
  expect(state.events).toHaveLength(cursor);
  expect((await playOn(game, state)).view.result).not.toBeNull();
});

test("at the limit of stored games, a finished one makes room and one in progress never does", async () => {
  const { newGame, call } = await listen({ maxGames: 2 });
  const [finished, playing] = [await newGame(AGAINST_AI), await newGame(AGAINST_AI)];
  expect(await call("POST", "/v1/games", AGAINST_AI)).toMatchObject({
    status: 429,
    body: { error: { code: "too-many-games" } },
  });
  await finished.ask("POST", "/concede");
  await newGame(AGAINST_AI);
  expect([(await finished.ask("GET")).status, (await playing.ask("GET")).status]).toEqual([404, 200]);
  await playing.ask("DELETE");
  expect((await playing.ask("GET")).status).toBe(404);
});
