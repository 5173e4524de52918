import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

/** Against the built package, by its own name, as a user's program would. */
function run(name: string): string {
  const [built] = buildSync({ entryPoints: [`examples/${name}.ts`], format: "esm", write: false }).outputFiles;
  return execFileSync(process.execPath, ["--input-type=module"], { input: built.text, encoding: "utf8" });
}

test("asking for a move finds the win", () => {
  expect(JSON.parse(run("ask-for-a-move").split("\n")[0])).toMatchObject({ cast: "Shock", targets: ["player1"] });
});

test("stepping through a game reaches its end, apart from its clone", () => {
  const output = run("step-through-a-game");
  expect(output).toContain("Cast Raging Goblin");
  expect(output).toMatch(/player[01] wins; in the clone, player1 did/);
});

test("the example agent beats random play", () => {
  expect(Number(/won (\d+)/.exec(run("write-an-agent"))[1])).toBeGreaterThan(70);
});
