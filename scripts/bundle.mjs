import { readdirSync, readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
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

/** A comment with the licence of each package that a chunk holds. */
export function licences({ moduleIds }) {
  const packages = new Set(
    moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
  );
  const texts = [...packages].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder.split(/node_modules./).at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`),
  );
  return `/*\n${texts.join("\n")}*/`;
}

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
