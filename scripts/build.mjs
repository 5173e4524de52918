import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist/chunks", { recursive: true, force: true });

/** Ships the catalog as text to parse on first use, which costs less at start-up than object literals. */
const lazyCatalog = {
  name: "lazy-catalog",
  setup({ onLoad }) {
    onLoad({ filter: /engine[\\/]catalog[\\/][^\\/]+\.json$/ }, ({ path }) => {
      const text = JSON.stringify(readFileSync(path, "utf8"));
      return { contents: `export default { get cards() { return JSON.parse(${text}).cards; } };` };
    });
  },
};

const shared = {
  outdir: "dist",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  // Folds the engine's constants into the code that reads them.
  minifySyntax: true,
  sourcemap: "linked",
  sourcesContent: false,
  plugins: [lazyCatalog],
};

await Promise.all([
  build({
    ...shared,
    entryPoints: { engine: "engine/src/index.ts", ai: "ai/src/index.ts", cli: "app/src/cli/main.ts" },
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
  }),
  // A bundle of its own, so that a worker loads only what its tasks reach.
  build({ ...shared, entryPoints: { worker: "ai/src/pool/worker.ts" } }),
]);

const { cardJsonSchema } = await import("../dist/engine.js");
writeFileSync("dist/card.schema.json", JSON.stringify(cardJsonSchema(), null, 2));
