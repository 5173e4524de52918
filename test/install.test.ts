import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const ROOT = resolve(".");
const BINDING = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

/**
 * Install scripts would compile SQLite, for minutes, so this checkout's binding is used. `--ignore-scripts` would also
 * skip our `prepare`, which is under test.
 */
const SHELL_WITHOUT_INSTALL_SCRIPTS = `#!/bin/sh
case "$npm_lifecycle_event" in *install) exit 0 ;; esac
exec sh "$@"
`;

const SOURCES = {
  async "a tarball"(folder) {
    await promisify(execFile)("npm", ["pack", "--pack-destination", folder], { cwd: ROOT });
    return `./${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`;
  },
  // This installs the last commit, not the working tree.
  "a git URL": async () => `git+${pathToFileURL(ROOT)}`,
};

describe.each(Object.entries(SOURCES))("installed from %s", (_, source) => {
  const folder = mkdtempSync(join(tmpdir(), "stackwise-install-"));
  const installed = join(folder, "node_modules/stackwise");
  const stackwise = join(folder, "node_modules/.bin/stackwise");
  const shell = join(folder, "shell");
  const env = { ...process.env, npm_config_script_shell: shell, STACKWISE_HOME: join(folder, "data") };
  const options = { cwd: folder, env };

  async function run(program, ...args) {
    const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
      throw new Error(error.message + error.stdout);
    });
    return stdout;
  }

  beforeAll(async () => {
    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
    writeFileSync(shell, SHELL_WITHOUT_INSTALL_SCRIPTS, { mode: 0o755 });
    // Every dependency must take Node 20. That is why `light-my-request`, which fastify brings, is held at 6.6.
    await run("npm", "install", "--prefer-offline", "--no-audit", "--engine-strict", await source(folder));
    cpSync(join(ROOT, BINDING), join(folder, BINDING));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("it holds the build, and no tools or tests", () => {
    const files = readdirSync(installed, { recursive: true }).filter((path) => !path.startsWith("node_modules"));
    expect(files).toEqual(
      expect.arrayContaining([
        "LICENSE",
        "dist/build-id",
        "dist/bot-relay.js",
        "dist/compile-worker.js",
        "docs/formats.md",
      ]),
    );
    expect(files.filter((path) => /^dist\/(tools|scratch)|\.test\./.test(path))).toEqual([]);
  });

  test("a match is played in worker threads", async () => {
    const summary = await run(stackwise, ..."match aggro tokens --games 4 --workers 2 --json".split(" "));
    expect(JSON.parse(summary)).toMatchObject({ games: 4 });
  });

  test("decide gives a move", async () => {
    const advice = await run(stackwise, "decide", join(installed, "examples/position.json"), "--json");
    expect(JSON.parse(advice).candidates.length).toBeGreaterThan(1);
  });

  test("serve gives the page and its script", async () => {
    const server = spawn(stackwise, ["serve", "--port", "0", "--json"], {
      ...options,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const closed = once(server, "close");
    onTestFinished(async () => {
      server.kill();
      await closed;
    });
    const { url } = JSON.parse(await Promise.race([once(server.stdout, "data"), closed]).then(([output]) => output));
    expect(await (await fetch(url)).text()).toContain("page.js");
    expect(await (await fetch(`${url}/page.js`)).text()).toContain("Download this moment");
  });

  test("the TypeScript examples type-check strictly, and run", async () => {
    cpSync(join(installed, "examples"), join(folder, "examples"), { recursive: true });
    const compilerOptions = {
      strict: true,
      skipLibCheck: false,
      module: "nodenext",
      rootDir: "examples",
      outDir: "out",
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["examples/*.ts"] }));
    await run(join(ROOT, "node_modules/.bin/tsc"));
    expect(await run(process.execPath, "out/ask-for-a-move.js")).toContain("Shock");
  });
});
