import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Tests use the packages as users do: built, and loaded by Node, which also plays games ten times faster.
  resolve: {
    alias: { "stackwise/engine": source("dist/engine.js"), "stackwise/ai": source("dist/ai.js") },
  },
  test: {
    // No test changes a module's state, and loading the engine once a worker is most of the run time.
    isolate: false,
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: "test/support/build.ts",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{engine,ai,app,bench,test}/**/*.test.ts"],
          exclude: ["test/shared/**", "test/install.test.ts"],
        },
      },
      { extends: true, test: { name: "shared", include: ["test/shared/**/*.test.ts"] } },
      { test: { name: "install", include: ["test/install.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
