import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "stackwise/engine";

export const STANDARD_INPUT = "-";

/** How a file is named in messages. */
export const fileLabel = (file: string) => (file === STANDARD_INPUT ? "standard input" : file);

/** The bytes of a file, or of standard input for `-`. A file that cannot be read is an `InputError`. */
export async function* readChunks(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new InputError("unreadable-file", `cannot be read: ${cause}`, { file: fileLabel(file) });
  }
}

/** A UTF-8 file, or standard input for `-`, without its byte-order mark. One past the limit is refused unread. */
export async function readText(file: string, maxMegabytes: number): Promise<string> {
  const location = { file: fileLabel(file) };
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of readChunks(file)) {
    bytes += chunk.length;
    if (bytes > maxMegabytes * 2 ** 20) throw new InputError("too-large", `larger than ${maxMegabytes} MB`, location);
    if (chunk.includes(0)) throw new InputError("not-text", "not UTF-8 text: save it as UTF-8", location);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
