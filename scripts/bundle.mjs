import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { build } from "rolldown";
import { optimize } from "./optimize.mjs";

/** Ships the catalog as text to parse on first use, which costs less at start-up than object literals. */
const lazyCatalog = {
  name: "lazy-catalog",
  load: {
    filter: { id: /engine[\\/]catalog[\\/][^\\/]+\.json$/ },
    handler: (path) => ({
      code: `export default { get cards() { return JSON.parse(${JSON.stringify(readFileSync(path, "utf8"))}).cards; } };`,
      moduleType: "js",
    }),
  },
};

/**
 * Bundles our own code for Node. Rolldown inlines the engine's enums and keeps top-level `const`, which lets V8 fold
 * the accessors: games run a fifth faster than from a bundler that turns them into `var`.
 */
export const bundle = ({ output, ...options }) =>
  build({
    platform: "node",
    tsconfig: "tsconfig.json",
    external: (id) => !/^(\.|\0|stackwise\/)/.test(id) && !isAbsolute(id),
    optimization: { inlineConst: { mode: "all" } },
    plugins: [lazyCatalog, optimize],
    ...options,
    output: { dir: "dist", comments: false, sourcemap: true, sourcemapExcludeSources: true, ...output },
  });
