import type { SwaggerOptions } from "@fastify/swagger";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import manifest from "../../../package.json" with { type: "json" };
import type { ApiDocument } from "./docs-page.ts";

const DESCRIPTION = [
  'A Magic: The Gathering opponent. A server that has an API key wants it as `X-API-Key`. An error is `{"error": {"code", "message", "path"}}`; after a 503, wait for `Retry-After` seconds and send the same request again. Replies may gain fields.',
  'To play, `POST /v1/games` with `{"seats": [{"deck": "aggro"}, {"deck": "control", "agent": "easy"}]}`, and send your seat\'s token as `Authorization: Bearer TOKEN` from then on. While `decision` is not null, `POST /v1/games/{id}/answer` with `{"decision": decisionNumber, "answer": {"candidate": 0}}`. The game is over when `view.result` is not null; until then, with no `decision`, get the state again.',
  '`/v1/games/{id}/stream` is a WebSocket. Send one message, `{"token", "since"?, "apiKey"?}`. It sends `{"type": "state", "state": GameState}` at once and whenever the seat has news, each with the events since the last, or `{"type": "error", "error"}` before it closes. To resume, connect again with the last `cursor` as `since`.',
].join("\n\n");

/** zod's registry also holds the card schema, and each schema both as input and as output. */
function withoutUnused(document: ApiDocument): ApiDocument {
  const { paths, components } = document;
  const namesIn = (part: unknown) => JSON.stringify(part).match(/(?<="#\/components\/schemas\/)\w+/g) ?? [];
  const used = new Set(namesIn(paths));
  for (const name of used) for (const inner of namesIn(components.schemas[name])) used.add(inner);
  const schemas = Object.fromEntries(Object.entries(components.schemas).filter(([name]) => used.has(name)));
  return { ...document, components: { ...components, schemas } };
}

/**
 * What would mislead a generated client: an `$id` with a fragment is not valid JSON Schema, and a client that refuses
 * unknown fields would break at the next release.
 */
function misleads(key: string, value: unknown): boolean {
  if (key === "minimum" || key === "maximum") return Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER;
  return ["$id", "$schema", "readOnly"].includes(key) || (key === "additionalProperties" && value === false);
}

function tidied(document: ApiDocument): ApiDocument {
  const tidy: ApiDocument = JSON.parse(
    JSON.stringify(document, (key, value) => (misleads(key, value) ? undefined : value)),
  );
  for (const { summary = "", responses } of Object.values(tidy.paths).flatMap((methods) => Object.values(methods))) {
    for (const [status, response] of Object.entries(responses))
      response.description = status.startsWith("2") ? summary : "A refusal or a failure, with its `code`";
  }
  return tidy;
}

export const OPENAPI: SwaggerOptions = {
  openapi: {
    openapi: "3.1.0",
    info: { title: "stackwise", version: manifest.version, description: DESCRIPTION },
    security: [{}, { apiKey: [] }],
    components: {
      securitySchemes: {
        apiKey: { type: "apiKey", in: "header", name: "X-API-Key" },
        seatToken: { type: "http", scheme: "bearer" },
      },
    },
  },
  transform: jsonSchemaTransform,
  transformObject: (input) =>
    tidied(withoutUnused(jsonSchemaTransformObject(input) as unknown as ApiDocument)) as never,
};
