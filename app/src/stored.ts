import { type CardDefinition, InputError, locating, parseInput, parseJson, validateCard } from "stackwise/engine";
import * as z from "zod";

/** What the stored formats share. */

export const count = z.int().min(0);
export const side = z.literal([0, 1]);
export const pairOf = <Schema extends z.ZodType>(schema: Schema) => z.tuple([schema, schema]);
export const outcome = z.enum(["won", "draw", "capped", "error"]);
export const answers = z.array(z.array(z.int()).readonly());
export const moves = z.array(z.tuple([count, z.string(), count, side, z.string()], z.string()));

export const MAX_STORED_MEGABYTES = 256;

/** Reads JSON up to this version. A newer one is told apart from a damaged one. */
export function parseVersioned<Output>(text: string, version: number, schema: z.ZodType<Output>): Output {
  const value = parseJson(text);
  const found = (value as { version?: unknown } | null)?.version;
  if (typeof found === "number" && found > version)
    throw new InputError(
      "unsupported-version",
      `written in version ${found} of its format: a newer stackwise reads it`,
    );
  return parseInput(schema, value, "invalid-file");
}

/** Checks a file's embedded cards, and that its lists name only them. */
export function embeddedCards(cards: readonly unknown[], lists: readonly (readonly number[])[]): CardDefinition[] {
  const missing = lists.flat().find((index) => index >= cards.length);
  if (missing !== undefined)
    throw new InputError("invalid-file", `a deck names card ${missing}, which is not in \`cards\``);
  return cards.map((card, index) => locating({ path: `cards[${index}]` }, () => validateCard(card)));
}
