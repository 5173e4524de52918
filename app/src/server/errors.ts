import { InputError } from "stackwise/engine";
import type { Fault } from "./protocol.ts";

/** Any other `InputError` is a 400. */
const STATUSES: Record<string, number> = {
  "api-key-required": 401,
  "token-required": 401,
  "forbidden-host": 403,
  "forbidden-origin": 403,
  "not-found": 404,
  "unknown-game": 404,
  "stale-decision": 409,
  "not-your-turn": 409,
  "cannot-undo": 409,
  "game-over": 409,
  "game-not-over": 409,
  "unreadable-game": 410,
  "too-large": 413,
  "unsupported-media-type": 415,
  "too-many-games": 429,
  "too-many-streams": 429,
  overloaded: 503,
  "cannot-store": 507,
};

/** "401: `api-key-required`, `token-required`. 403: …" */
export const CODES_BY_STATUS = [...new Set(Object.values(STATUSES))]
  .map((status) => {
    const codes = Object.keys(STATUSES).filter((code) => STATUSES[code] === status);
    return `${status}: \`${codes.join("`, `")}\`.`;
  })
  .join(" ");

const FASTIFY_FAULTS: Record<string, Fault> = {
  FST_ERR_CTP_BODY_TOO_LARGE: { code: "too-large", message: "a request's body may be at most 1 MiB" },
  FST_ERR_CTP_INVALID_MEDIA_TYPE: { code: "unsupported-media-type", message: "send Content-Type: application/json" },
  FST_ERR_CTP_INVALID_JSON_BODY: { code: "invalid-json", message: "the body is not valid JSON" },
  FST_ERR_CTP_EMPTY_JSON_BODY: { code: "invalid-json", message: "the body is empty: send {} or no Content-Type" },
};

export const faultOf = ({ code, message, path, line }: InputError): Fault => ({ code, message, path, line });

/** What a client is told. An unexpected error says nothing of itself, as its text could name a hidden card. */
export function explain(error: unknown): { status: number; fault: Fault } {
  if (error instanceof InputError) return { status: STATUSES[error.code] ?? 400, fault: faultOf(error) };
  const { statusCode = 500, code = "", message = "" } = Object(error) as Partial<Fault & { statusCode: number }>;
  if (statusCode < 500)
    return { status: statusCode, fault: FASTIFY_FAULTS[code] ?? { code: "invalid-request", message } };
  return { status: 500, fault: { code: "internal", message: "the server failed; its log has the cause" } };
}
