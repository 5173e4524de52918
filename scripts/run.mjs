// `node scripts/run.mjs FILE.ts ARGS…`: bundles a development tool and runs it, as Node 20 cannot load TypeScript.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const [entry] = process.argv.splice(2, 1);
const outfile = resolve("dist/tools", `${entry.replaceAll("/", "-")}.js`);
await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  minifySyntax: true,
});
process.argv[1] = outfile;
await import(pathToFileURL(outfile));
