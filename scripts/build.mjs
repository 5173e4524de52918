import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundle, licences } from "./bundle.mjs";

rmSync("dist/chunks", { recursive: true, force: true });

const [library, worker] = await Promise.all([
  bundle({
    input: {
      engine: "engine/src/index.ts",
      ai: "ai/src/index.ts",
      cli: "app/src/cli/main.ts",
      "compile-worker": "app/src/cards/compile-worker.ts",
      precompiled: "app/src/cli/precompiled.ts",
    },
    // Calls between chunks are slower, so the engine stays in one.
    output: {
      chunkFileNames: "chunks/[name]-[hash].js",
      codeSplitting: { groups: [{ name: "engine", test: /engine[\\/](src|catalog)/ }] },
    },
  }),
  // A worker has a bundle of its own, with only what its tasks reach: no schemas, and no grammar.
  bundle({
    input: { worker: "ai/src/pool/worker.ts" },
    treeshake: { moduleSideEffects: false, manualPureFunctions: ["once"] },
    output: { codeSplitting: false },
  }),
  // With the packages that it uses, whose many small files take long to find.
  bundle({
    input: { quick: "app/src/cli/quick.ts" },
    external: [],
    output: {
      format: "cjs",
      codeSplitting: false,
      entryFileNames: "[name].cjs",
      sourcemap: false,
      postFooter: licences,
    },
  }),
  build({
    entryPoints: [
      { in: "app/web/main.tsx", out: "page" },
      { in: "app/web/styles/page.css", out: "page" },
      "app/web/index.html",
      "app/web/icon.svg",
    ],
    outdir: "dist/web",
    entryNames: "[name]",
    loader: { ".html": "copy", ".svg": "copy" },
    bundle: true,
    format: "esm",
    minify: true,
  }),
  bundle({ input: { "bot-relay": "app/src/bots/relay.ts" } }),
]);

const code = [...library.output, ...worker.output].map((chunk) => chunk.code ?? "");
writeFileSync("dist/build-id", createHash("sha256").update(code.join("")).digest("hex").slice(0, 12));

execFileSync(process.execPath, ["scripts/save-bytecode.mjs"]);

const { cardJsonSchema } = await import("../dist/engine.js");
writeFileSync("dist/card.schema.json", JSON.stringify(cardJsonSchema(), null, 2));
