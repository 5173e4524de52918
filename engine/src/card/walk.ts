/** Any object inside a definition, read without regard to its kind. */
export type Node = Record<string, unknown>;

/** Calls `visit` on every object inside a piece of a definition, parents first. Returning false skips the inside. */
export function walk(part: unknown, visit: (node: Node) => boolean | undefined): void {
  if (typeof part !== "object" || part === null) return;
  if (!Array.isArray(part) && visit(part as Node) === false) return;
  for (const child of Object.values(part)) walk(child, visit);
}

/** The objects inside a piece of a definition, parents first. The inside of those that are `closed` is left out. */
export function nodesIn(part: unknown, closed?: (node: Node) => boolean): Node[] {
  const nodes: Node[] = [];
  walk(part, (node) => {
    nodes.push(node);
    return !closed?.(node);
  });
  return nodes;
}

/** Whether a word, such as `"x"` or a `kind`, stands as a value anywhere inside a piece of a definition. */
export function mentions(part: unknown, word: string): boolean {
  return typeof part === "object" && part !== null
    ? Object.values(part).some((child) => mentions(child, word))
    : part === word;
}
