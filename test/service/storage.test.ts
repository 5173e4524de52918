import { copyFileSync, readFileSync } from "node:fs";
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

test("a damaged database and a newer one are refused by name, and left as they are", () => {
  const { home, write } = commandLine();
  const junk = "not a database ".repeat(100);
  write("damaged.sqlite", junk);
  expect(() => new GameStore(join(home, "damaged.sqlite"))).toThrow(
    /damaged\.sqlite: cannot be used as a games database/,
  );
  expect(readFileSync(join(home, "damaged.sqlite"), "utf8")).toBe(junk);
  new Database(join(home, "newer.sqlite")).exec("PRAGMA user_version = 99").close();
  expect(() => new GameStore(join(home, "newer.sqlite"))).toThrow(/a newer stackwise reads it/);
});

test("the golden database of version 1 opens, and its game plays on", async () => {
  const database = join(commandLine().home, "games.sqlite");
  copyFileSync("app/src/server/golden/games-v1.sqlite", database);
  const { id, token, decisionNumber, lives } = JSON.parse(readFileSync("app/src/server/golden/games-v1.json", "utf8"));
  const game = (await listen({ database })).seat(id, token);
  const state = await game.state();
  expect([state.decisionNumber, state.view.players.map(({ life }) => life)]).toEqual([decisionNumber, lives]);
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
