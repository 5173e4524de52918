import { resolve } from "node:path";
import envPaths from "env-paths";

/** A path in the data folder: `$STACKWISE_HOME`, or else the platform's. Whoever writes there creates it. */
export function homePath(...parts: string[]): string {
  return resolve(process.env.STACKWISE_HOME || envPaths("stackwise", { suffix: "" }).data, ...parts);
}
