export const EXIT = { failed: 1, badInput: 2 } as const;

/** Controls other than tab and newline, and direction overrides: a terminal would obey them. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text from users' files safe on a terminal. The escapes are JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printJson(data: unknown): void {
  print(JSON.stringify(data, null, 2));
}

/** A command's result: `data` under `--json`, and otherwise what `describe` says. */
export function report(options: { json?: boolean }, data: unknown, describe: () => string | string[]): void {
  if (options.json) printJson(data);
  else print([describe()].flat().join("\n"));
}

/** `stackwise … | head` is no error. */
export function exitWhenPipeCloses(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") {
        process.exitCode = EXIT.badInput;
        if (stream === process.stdout) printError(`error: cannot write the output: ${error.message}`);
      }
      process.exit();
    });
  }
}

/** Bad input, or a refusal by the system such as a full disk: the message says it all, and a stack would be noise. */
export function explainsItself(error: unknown): error is Error & { code: string } {
  return error instanceof Error && (error.name === "InputError" || "syscall" in error);
}
