import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };

function isPackageRoot(folder: string): boolean {
  const file = join(folder, "package.json");
  return existsSync(file) && JSON.parse(readFileSync(file, "utf8")).name === manifest.name;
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

/** The version, and a hash of the code: two checkouts can share a version and play different games. */
export const buildName = (): string => `${manifest.version}+${buildId()}`;
