import type * as z from "zod";

/** Where bad input stands. `path` is a field, such as `abilities[0].cost`. */
export interface InputLocation {
  file?: string | undefined;
  line?: number | undefined;
  path?: string | undefined;
}

/** A fault in what the caller gave. `code` is for programs, in kebab case; `message` is the location, then the `reason`. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly path: string | undefined;

  constructor(
    readonly code: string,
    readonly reason: string,
    { file, line, path }: InputLocation = {},
  ) {
    const place = [file, line && `line ${line}`, path].filter(Boolean).join(", ");
    super(place ? `${place}: ${reason}` : reason);
    this.file = file;
    this.line = line;
    this.path = path;
  }

  /** The same fault, placed in the larger input that held it. */
  within(outer: InputLocation): InputError {
    const path = [outer.path, this.path].filter(Boolean).join(this.path?.startsWith("[") ? "" : ".");
    return new InputError(this.code, this.reason, {
      file: this.file ?? outer.file,
      line: this.line ?? outer.line,
      path: path || undefined,
    });
  }

  toJSON() {
    return { code: this.code, message: this.message, file: this.file, line: this.line, path: this.path };
  }
}

/** Runs `read`, and places any `InputError` that it throws within `location`. */
export function locating<Result>(location: InputLocation, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error.within(location) : error;
  }
}

export function fieldPath(keys: readonly PropertyKey[]): string {
  return keys
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`))
    .join("");
}

interface Fault {
  keys: PropertyKey[];
  reason: string;
  /** The value is not even of the right sort, so in a union this is not the branch that the writer meant. */
  wrongSort?: boolean;
  unknownField?: boolean;
}

function faultOf(issue: z.core.$ZodIssue): Fault {
  const keys = issue.path;
  if (issue.code === "unrecognized_keys") {
    return { keys: [...keys, ...issue.keys.slice(0, 1)], reason: "unknown field", unknownField: true };
  }
  if (issue.code !== "invalid_union" || issue.errors.length === 0) {
    const reason = issue.message.replace(/^Invalid (input|option): /, "");
    return { keys, reason, wrongSort: issue.code === "invalid_type" || issue.code === "invalid_value" };
  }
  const branches = issue.errors.map(firstFault);
  const [meant] = branches
    .filter((fault) => fault.keys.length > 0 || !fault.wrongSort)
    .sort((a, b) => b.keys.length - a.keys.length);
  if (meant) return { ...meant, keys: [...keys, ...meant.keys] };
  const expected = new Set(branches.map((fault) => fault.reason.replace(/^expected |, received .*$/g, "")));
  return { keys, reason: `expected ${[...expected].join(", or ")}`, wrongSort: true };
}

/** A misspelt field is both unknown and missing. The unknown spelling is the one that its writer can find. */
function firstFault(issues: readonly z.core.$ZodIssue[]): Fault {
  const faults = issues.map(faultOf);
  return faults.find((fault) => fault.unknownField) ?? faults[0] ?? { keys: [], reason: "not valid" };
}

/** Names the one field at fault, following unions into the branch that the writer meant. */
function fromZodError(error: { issues: readonly z.core.$ZodIssue[] }, code = "invalid-input"): InputError {
  const { keys, reason } = firstFault(error.issues);
  return new InputError(code, reason, { path: fieldPath(keys) || undefined });
}

const MAX_DEPTH = 100;

function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}

/** Checks outside input against a schema, and throws an `InputError` with the field at fault. */
export function parseInput<Output>(schema: z.ZodType<Output>, value: unknown, code = "invalid-input"): Output {
  if (nestsDeeperThan(value, MAX_DEPTH)) throw new InputError(code, `nested more than ${MAX_DEPTH} levels deep`);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw fromZodError(result.error, code);
}

/** `JSON.parse`, with a syntax error as an `InputError`. It names the line if the text has several, and V8 says where. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, position] = (text.trim().includes("\n") && / at position (\d+)/.exec(message)) || [];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split("\n").length;
    throw new InputError("invalid-json", `not valid JSON: ${message.replace(/\s+/g, " ")}`, { line });
  }
}
