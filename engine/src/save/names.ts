import { InputError } from "../errors.ts";
import { capitalize, lowerFirst } from "../oracle/syntax/tokens.ts";

/** Saves speak of zones, steps and flags by name, so that they outlive changes to the layout. */

type Enum = Readonly<Record<string | number, string | number>>;

export const nameOf = (values: Enum, value: number): string => lowerFirst(String(values[value]));

export function valueNamed(values: Enum, name: string, what: string): number {
  const value = values[capitalize(name)];
  if (typeof value !== "number") throw new InputError("invalid-save", `unknown ${what} "${name}"`);
  return value;
}

/** Left out when there are none. */
export function flagNames(values: Enum, bits: number): string[] | undefined {
  const names: string[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) names.push(nameOf(values, rest & -rest));
  return names.length > 0 ? names : undefined;
}

export const flagsNamed = (values: Enum, names: readonly string[] | undefined, what: string): number =>
  (names ?? []).reduce((bits, name) => bits | valueNamed(values, name, what), 0);

/** Nothing in a save is ever dropped: a key that this version does not know stops the load. */
export function refuseUnknownKeys(saved: object, known: (key: string) => boolean, what: string): void {
  const unknown = Object.keys(saved).find((key) => !known(key));
  if (unknown !== undefined) throw new InputError("invalid-save", `unknown key "${unknown}" in ${what}`);
}
