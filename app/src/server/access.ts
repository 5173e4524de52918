import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { InputError } from "stackwise/engine";

export interface AccessOptions {
  host: string;
  apiKey?: string | undefined;
  /** Host names that requests may carry, besides loopback's. With an API key and none of these, any will do. */
  allowedHosts?: readonly string[] | undefined;
  /** The origins of other sites' pages that may call the service. */
  allowedOrigins?: readonly string[] | undefined;
}

const SHORTEST_KEY = 16;

const isLoopback = (host: string) =>
  ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));

export const digestOf = (secret: string): Buffer => createHash("sha256").update(secret).digest();

/** Who may talk to the service at all. */
export class Access {
  readonly origins: readonly string[];
  readonly #key: Buffer | undefined;
  readonly #hosts: readonly string[];

  constructor({ host, apiKey, allowedHosts = [], allowedOrigins = [] }: AccessOptions) {
    if (apiKey === undefined && !(isLoopback(host) && allowedHosts.every(isLoopback)))
      throw new InputError("api-key-required", "any address but loopback needs an API key: set STACKWISE_API_KEY");
    if (apiKey !== undefined && apiKey.length < SHORTEST_KEY)
      throw new InputError("invalid-option", `an API key needs at least ${SHORTEST_KEY} characters`);
    this.#key = apiKey === undefined ? undefined : digestOf(apiKey);
    this.#hosts = allowedHosts.map((name) => name.toLowerCase());
    this.origins = allowedOrigins.map((text) => {
      const origin = URL.parse(text)?.origin ?? "null";
      if (origin === "null")
        throw new InputError("invalid-option", `"${text}" is not an origin, as https://example.org is`);
      return origin;
    });
  }

  /** The Host check stops DNS rebinding, and the Origin check stops other sites' pages. */
  checkHeaders({ host = "", origin }: IncomingHttpHeaders): void {
    const name = URL.parse(`http://${host}`)?.hostname ?? "";
    const takesAny = this.#key !== undefined && this.#hosts.length === 0;
    if (!takesAny && !isLoopback(name) && !this.#hosts.includes(name))
      throw new InputError("forbidden-host", "this server does not answer to that host name; see --allow-host");
    if (origin !== undefined && URL.parse(origin)?.host !== host.toLowerCase() && !this.origins.includes(origin))
      throw new InputError("forbidden-origin", "pages of that origin may not call this server; see --allow-origin");
  }

  checkKey(given: unknown): void {
    if (this.#key === undefined || (typeof given === "string" && timingSafeEqual(digestOf(given), this.#key))) return;
    throw new InputError("api-key-required", "send this server's API key as X-API-Key");
  }
}
