import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { Script } from "node:vm";
import { installedPath } from "../installation.ts";
import type * as Quick from "./quick.ts";

export const QUICK_COMMANDS: readonly (string | undefined)[] = ["decide", "reach"];

/**
 * `quick.ts`, with the bytecode that the build kept of it: finding and compiling code would be half of a short
 * command's time. V8 passes over bytecode from another version of itself.
 */
export function loadQuick({ afresh = false } = {}): typeof Quick & { saveBytecode(): void } {
  const filename = installedPath("dist", "quick.cjs");
  const bytecode = installedPath("dist", "quick.bytecode");
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData: afresh ? undefined : readFileSync(bytecode) });
  const quick = {} as typeof Quick;
  script.runInThisContext()(quick, createRequire(filename), filename, dirname(filename));
  return { ...quick, saveBytecode: () => writeFileSync(bytecode, script.createCachedData()) };
}
