import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { commandLine } from "./cli.ts";

const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) process.stderr.write("Skipped the tests of --queue: redis-server is not installed.\n");

const MATCH = "match aggro tokens --agent random --json".split(" ");
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startRedis(port, ...settings) {
  const server = spawn("redis-server", ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", ...settings]);
  onTestFinished(() => void server.kill("SIGKILL"));
  let log = "";
  server.stdout.on("data", (text) => (log += text));
  await until(() => log.includes("Ready to accept connections"));
  return server;
}

async function cluster() {
  const port = await freePort();
  const server = await startRedis(port);
  const url = `redis://127.0.0.1:${port}`;
  const connection = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => connection.disconnect());
  const queue = new Queue("stackwise", { connection }).on("error", () => {});
  const cli = commandLine();
  async function startWorker() {
    const worker = cli.start(["worker", "--queue", url, "--workers", "1", "--json"]);
    await until(() => worker.output.stderr.includes("Ready"));
    return worker;
  }
  return { ...cli, port, server, url, queue, startWorker };
}

describe.skipIf(!hasRedis)("--queue", () => {
  test("with one of two workers killed midway, a run has the signature of a local one", async () => {
    const { start, run, url, queue, startWorker } = await cluster();
    const args = [...MATCH, "--games", "2000"];
    const [doomed, survivor] = await Promise.all([startWorker(), startWorker()]);
    const remote = start([...args, "--queue", url]);
    // Each has one thread, so with two batches active the stopped one is sure to hold one.
    await until(async () => {
      doomed.signal("SIGSTOP");
      return (await queue.getActiveCount()) === 2 || !doomed.signal("SIGCONT");
    });
    await doomed.stop("SIGKILL");
    const [distributed, local] = (await Promise.all([remote.closed, run(args)])).map(({ stdout }) =>
      JSON.parse(stdout),
    );
    expect(distributed).toMatchObject({ games: 2000, errors: 0, wins: local.wins, signature: local.signature });
    const { code, stdout } = await survivor.stop("SIGTERM");
    expect([code, JSON.parse(stdout).games > 0]).toEqual([0, true]);
    expect(await queue.getJobs()).toEqual([]);
  });

  test("a run waits for a worker, and outlives a restart of Redis that loses its jobs", async () => {
    const { start, url, port, server, queue, startWorker } = await cluster();
    const remote = start([...MATCH, "--games", "10", "--queue", url]);
    await until(async () => (await queue.getWaitingCount()) > 0);
    server.kill("SIGKILL");
    await until(() => remote.output.stderr.includes("Lost Redis"));
    await startRedis(port);
    await startWorker();
    expect(JSON.parse((await remote.closed).stdout)).toMatchObject({ games: 10, errors: 0 });
  });

  test("a worker refuses a job from another version", async () => {
    const { queue, startWorker } = await cluster();
    await startWorker();
    const { id } = await queue.add("games", { build: "0.0.1+old", batch: {} });
    await until(async () => (await queue.getFailedCount()) > 0);
    expect((await queue.getJob(id)).failedReason).toMatch(/refuses a job from 0\.0\.1\+old/);
  });

  test("a server that is down, or refuses the password, is bad input, and the password is not shown", async () => {
    const { run } = commandLine();
    const port = await freePort();
    const attempt = () => run([...MATCH, "--queue", `redis://:mistyped@127.0.0.1:${port}`]);
    const down = await attempt();
    await startRedis(port, "--requirepass", "right");
    const refused = await attempt();
    expect([down.code, down.stderr]).toEqual([2, expect.stringContaining(`127.0.0.1:${port}`)]);
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("WRONGPASS")]);
    expect(JSON.stringify([down, refused])).not.toContain("mistyped");

    vi.stubEnv("STACKWISE_REDIS_PASSWORD", "right");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { output } = commandLine().start([...MATCH, "--queue", `redis://127.0.0.1:${port}`]);
    await until(() => output.stderr !== "");
    expect(output.stderr).toContain("Waiting for a worker");
  });
});
