/** Calls `visit` on every object inside a piece of a definition, parents first. Returning false skips the inside. */
export function walk(part: unknown, visit: (node: Record<string, unknown>) => boolean | undefined): void {
  if (typeof part !== "object" || part === null) return;
  if (!Array.isArray(part) && visit(part as Record<string, unknown>) === false) return;
  for (const child of Object.values(part)) walk(child, visit);
}

/** Whether a word, such as `"x"` or a `kind`, stands as a value anywhere inside a piece of a definition. */
export function mentions(part: unknown, word: string): boolean {
  return typeof part === "object" && part !== null
    ? Object.values(part).some((child) => mentions(child, word))
    : part === word;
}
