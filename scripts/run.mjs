// `node scripts/run.mjs FILE.ts ARGS…`: bundles a development tool and runs it, as Node 20 cannot load TypeScript.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.mjs";

const [entry] = process.argv.splice(2, 1);
const name = entry.replaceAll("/", "-");
await bundle({ input: { [name]: resolve(entry) }, output: { dir: "dist/tools", codeSplitting: false } });
process.argv[1] = resolve("dist/tools", `${name}.js`);
await import(pathToFileURL(process.argv[1]));
