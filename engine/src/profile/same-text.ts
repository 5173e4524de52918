import { once } from "./once.ts";

const textOf = once((part: object) => JSON.stringify(part));

/** Pieces of definitions are compared by what they say, so that a game plays the same after it is saved and loaded. */
export const sameText = (a: object, b: object): boolean => a === b || textOf(a) === textOf(b);
