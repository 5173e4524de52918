import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist/chunks", { recursive: true, force: true });

await build({
  entryPoints: { engine: "engine/src/index.ts", ai: "ai/src/index.ts", cli: "app/src/cli/main.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  // Folds the engine's constants into the code that reads them.
  minifySyntax: true,
  sourcemap: "linked",
  sourcesContent: false,
});
