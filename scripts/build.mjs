import { rmSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.mjs";

rmSync("dist/chunks", { recursive: true, force: true });

await Promise.all([
  bundle({
    input: { engine: "engine/src/index.ts", ai: "ai/src/index.ts", cli: "app/src/cli/main.ts" },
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
]);

const { cardJsonSchema } = await import("../dist/engine.js");
writeFileSync("dist/card.schema.json", JSON.stringify(cardJsonSchema(), null, 2));
