import { playScript } from "stackwise/engine";
import { expect, onTestFinished, test } from "vitest";
import { starterLibrary } from "../support/decks.ts";
import { eventually, listen, POSITION } from "../support/service.ts";

test("a request whose worker dies still gets a legal move, and a new worker searches for the next", async () => {
  const workers = [];
  const started = (worker) => workers.push(worker);
  process.on("worker", started);
  onTestFinished(() => void process.off("worker", started));
  const { call, metric } = await listen();
  expect(workers).toHaveLength(1);

  const inHand = call("POST", "/v1/decide", { position: POSITION, agent: "search:ms=30000" });
  await eventually(async () => expect(await metric("workers_busy")).toBe(1));
  await workers[0].terminate();
  const { status, body } = await inHand;
  expect([status, body.candidates[0].visits]).toEqual([200, 0]);
  expect(() => playScript({ position: POSITION, script: [body.move] }, starterLibrary)).not.toThrow();

  const next = await call("POST", "/v1/decide", { position: POSITION, agent: "search:sims=50" });
  expect(next.body.candidates[0].visits).toBeGreaterThan(0);
  expect(workers).toHaveLength(2);
});
