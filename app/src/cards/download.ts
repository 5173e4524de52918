import { text } from "node:stream/consumers";
import { InputError, locating, parseInput, parseJson } from "stackwise/engine";
import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { type CardFile, parseCardFile } from "./card-file.ts";

/** Scryfall requires both headers, and a user agent that names the application. */
const HEADERS = { "User-Agent": `stackwise/${manifest.version}`, Accept: "application/json;q=0.9,*/*;q=0.8" };

const address = z.url({ protocol: /^https?$/ }).optional();

/** A bulk file is offered as gzipped JSON Lines, as a JSON array, or as both. */
const bulkData = z.object({
  jsonl_download_uri: address,
  compressed_size: z.number().optional(),
  download_uri: address,
  size: z.number().optional(),
});

function downloadError(url: string, cause: unknown): InputError {
  const reason = cause instanceof Error ? (cause.cause instanceof Error ? cause.cause : cause).message : cause;
  return new InputError("download-failed", `the download failed (${reason}), and your cards are as they were`, {
    file: url,
  });
}

async function* download(url: string, onProgress?: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  try {
    const response = await fetch(url, { headers: HEADERS });
    if (response.status === 429) throw new Error("HTTP 429: too many requests, so wait before trying again");
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    let bytes = 0;
    for await (const chunk of response.body) {
      bytes += chunk.length;
      onProgress?.(bytes);
      yield chunk;
    }
  } catch (error) {
    throw downloadError(url, error);
  }
}

/** Fetches and reads the Oracle Cards bulk file from Scryfall's API at `api`. */
export async function downloadOracleCards(
  api: string,
  onProgress: (bytes: number, total: number) => void,
): Promise<CardFile> {
  const index = `${api.replace(/\/$/, "")}/bulk-data/oracle-cards`;
  const answer = await text(download(index));
  const bulk = locating({ file: index }, () => parseInput(bulkData, parseJson(answer), "download-failed"));
  const [url, total = 0] = bulk.jsonl_download_uri
    ? [bulk.jsonl_download_uri, bulk.compressed_size]
    : [bulk.download_uri, bulk.size];
  if (!url) throw downloadError(index, "the answer names no file");
  const file = await parseCardFile(
    download(url, (bytes) => onProgress(bytes, Math.max(bytes, total))),
    url,
  );
  if (file.oracle.length === 0) throw downloadError(url, "it holds no Oracle cards");
  return file;
}
