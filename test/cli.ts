import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** The built command line, in an empty folder that is also its data folder, until the test ends. */
export function commandLine() {
  const home = mkdtempSync(join(tmpdir(), "stackwise-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const options = { cwd: home, env: { ...process.env, STACKWISE_HOME: home }, maxBuffer: 2 ** 28 };

  function run(args: string[], input = ""): Promise<{ code: number | null; stdout: string; stderr: string }> {
    return new Promise((resolve) => {
      const child = execFile(process.execPath, [CLI, ...args], options, (_, stdout, stderr) =>
        resolve({ code: child.exitCode, stdout, stderr }),
      );
      child.stdin?.end(input || undefined);
    });
  }

  /** A command that goes on in the background, until it is stopped or the test ends. */
  function start(args: string[]) {
    const child = spawn(process.execPath, [CLI, ...args], options);
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) child[stream].on("data", (text) => (output[stream] += text));
    const closed = once(child, "close").then(([code]) => ({ code, ...output }));
    const stop = (signal: NodeJS.Signals) => {
      child.kill(signal);
      return closed;
    };
    onTestFinished(async () => void (await stop("SIGKILL")));
    return { child, output, closed, stop, signal: (name: NodeJS.Signals) => child.kill(name) };
  }

  return {
    home,
    run,
    start,
    json: async (args: string[], input?: string) => JSON.parse((await run([...args, "--json"], input)).stdout),
    write: (name: string, content: string | Buffer) => writeFileSync(join(home, name), content),
  };
}
