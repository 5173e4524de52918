/** Plain JSON trees: put together from pieces when reading, and taken apart again when printing. */

export type Tree = Record<string, unknown>;
export type Path = readonly string[];

export const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

/** Two pieces disagree, or a piece is not there. */
export const MISMATCH = Symbol("mismatch");

/** Stands where everything has been printed. To a slot it looks like an empty object. */
export const SPENT: Tree = Object.freeze({});

/** An empty object has nothing to print, but must still be met by words that stand for one. */
export const orSpent = (value: unknown): unknown => (isTree(value) && Object.keys(value).length === 0 ? SPENT : value);

export const isSpent = (value: unknown): boolean =>
  value === SPENT || (isTree(value) && Object.keys(value).length > 0 && Object.values(value).every(isSpent));

const copy = (tree: Tree): Tree => (Array.isArray(tree) ? (tree.slice() as unknown as Tree) : { ...tree });

export function same(a: unknown, b: unknown): boolean {
  if (!isTree(a) || !isTree(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

const isIndex = (key: string) => key.charCodeAt(0) <= 57;

export function nest(path: Path, value: unknown): unknown {
  let nested = value;
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const key = path[depth] as string;
    const outer = (isIndex(key) ? [] : {}) as Tree;
    outer[key] = nested;
    nested = outer;
  }
  return nested;
}

export function pick(value: unknown, path: Path): unknown {
  return path.reduce((outer, key) => (isTree(outer) ? outer[key] : undefined), value);
}

export function merge(base: unknown, piece: unknown): unknown {
  if (base === undefined || piece === undefined) return base ?? piece;
  if (!isTree(base) || !isTree(piece)) return base === piece ? base : MISMATCH;
  const merged = copy(base);
  for (const key in piece) {
    merged[key] = merge(base[key], piece[key]);
    if (merged[key] === MISMATCH) return MISMATCH;
  }
  return merged;
}

/** The inverse of `merge`: what is left of `value` without `piece`. */
export function subtract(value: unknown, piece: unknown): unknown {
  if (piece === undefined) return value;
  if (value === piece) return SPENT;
  if (!isTree(value) || !isTree(piece)) return MISMATCH;
  let rest: Tree | undefined;
  for (const key in piece) {
    const left = subtract(value[key], piece[key]);
    if (left === MISMATCH) return MISMATCH;
    rest ??= copy(value);
    if (value[key] === piece[key]) delete rest[key];
    else rest[key] = left;
  }
  return orSpent(rest ?? value);
}

/** Rebuilds a tree from the top. Where `change` returns a value, it takes that part's place. */
export function rewrite<T>(value: T, change: (part: unknown, key: string) => unknown, key = ""): T {
  const changed = change(value, key);
  if (changed !== undefined) return changed as T;
  if (!isTree(value)) return value;
  const rebuilt = copy(value);
  for (const inner in value) rebuilt[inner] = rewrite(value[inner], change, inner);
  return rebuilt as T;
}

/** The parts that pass `test`, parents first. Granted abilities are texts of their own, and are left out. */
export function ownParts(value: unknown, test: (part: unknown) => boolean, found: unknown[] = []): unknown[] {
  if (test(value)) found.push(value);
  if (isTree(value)) for (const key in value) if (key !== "abilities") ownParts(value[key], test, found);
  return found;
}

/** Whether `ownParts` would find any. */
export function hasPart(value: unknown, test: (part: unknown) => boolean): boolean {
  if (test(value)) return true;
  if (isTree(value)) for (const key in value) if (key !== "abilities" && hasPart(value[key], test)) return true;
  return false;
}

export const kindOf = (value: unknown): string | undefined =>
  isTree(value) ? (value.kind as string | undefined) : undefined;

/** Whether a word stands as a value or a `kind` in the tree, outside granted abilities. */
export const says = (value: unknown, word: string): boolean => hasPart(value, (part) => part === word);
