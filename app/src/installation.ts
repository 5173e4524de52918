import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function isPackageRoot(folder: string): boolean {
  const manifest = join(folder, "package.json");
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).name === "stackwise";
}

/** A path in the installed package, such as `decks`. The code's own depth differs between the sources and the build. */
export function installedPath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!isPackageRoot(folder) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...parts);
}

let build: string | undefined;

/** A hash of the built code. */
export function buildId(): string {
  build ??= readFileSync(installedPath("dist", "build-id"), "utf8");
  return build;
}
