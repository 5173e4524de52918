import { expect, onTestFinished, test } from "vitest";
import { pairingText } from "../match/batch.ts";
import { PAIRING } from "../match/fixtures.ts";
import { Pool, PoolFullError } from "./pool.ts";

const batch = (count) => ({ pairing: pairingText(PAIRING), from: 0, count });

function openPool(options) {
  const pool = new Pool(options);
  onTestFinished(() => pool.close());
  return pool;
}

test("a cancelled task returns what it has, a full queue refuses, and the worker goes on", async () => {
  const pool = openPool({ workers: 1, maxQueue: 1 });
  const stop = new AbortController();
  const endless = pool.run("games", batch(1e9), stop.signal);
  const queued = pool.run("games", batch(2));
  expect(pool.room).toBe(0);
  await expect(pool.run("games", batch(1))).rejects.toThrow(PoolFullError);
  stop.abort();
  expect((await endless).rounds.length).toBeLessThan(1e9);
  expect((await queued).rounds).toHaveLength(2);
  expect(pool.room).toBe(2);
});

test("a task that throws fails alone, and a closed pool takes no more", async () => {
  const pool = openPool({ workers: 1 });
  await expect(pool.run("games", { ...batch(1), pairing: "{" })).rejects.toThrow(/JSON/);
  expect((await pool.run("games", batch(1))).rounds).toHaveLength(1);
  await pool.close();
  await expect(pool.run("games", batch(1))).rejects.toThrow(/closed/);
});
