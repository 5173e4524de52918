import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: { "stackwise/engine": source("engine/src/index.ts"), "stackwise/ai": source("ai/src/index.ts") },
  },
  test: {
    // No test changes a module's state, and loading the engine once a worker is most of the run time.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{engine,ai,app,bench,test}/**/*.test.ts"], exclude: ["test/shared/**"] },
      },
      { extends: true, test: { name: "shared", include: ["test/shared/**/*.test.ts"] } },
    ],
  },
});
