const keyOf = (name: string) => `stackwise.${name}`;

/** What `remember` was last given under this name, in this browser. */
export const recall = <Value>(name: string): Value | null => JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");

export const remember = (name: string, value: unknown) => localStorage.setItem(keyOf(name), JSON.stringify(value));
