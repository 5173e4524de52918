import type { SwaggerOptions } from "@fastify/swagger";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import manifest from "../../../package.json" with { type: "json" };
import { type ApiDocument, schemaIn } from "./docs-page.ts";
import { CODES_BY_STATUS } from "./errors.ts";
import { describePositions } from "./position-docs.ts";
import { streamMessageSchema, subscriptionSchema } from "./protocol.ts";

const DESCRIPTION = [
  "A Magic: The Gathering opponent. A server that has an API key wants it as `X-API-Key`. Replies may gain fields.",
  'To play, `POST /v1/games` with `{"seats": [{"deck": "aggro"}, {"deck": "control", "agent": "easy"}]}`, and send your seat\'s token as `Authorization: Bearer TOKEN` from then on. While `decision` is not null, `POST /v1/games/{id}/answer` with `{"decision": decisionNumber, "answer": {"candidate": 0}}`. The game is over when `view.result` is not null; until then, with no `decision`, get the state again. To watch two AIs, give both seats an `agent`. Sending the same answer again does nothing, so it is safe to retry.',
  "`/v1/games/{id}/stream` is a WebSocket. Send one `Subscription`. It sends a `StreamMessage` with the state at once and whenever the seat has news, each with the events since the last, or one with an error before it closes. To resume, connect again with the last `cursor` as `since`.",
  `A failure is an \`Error\`, with a \`code\`. 400: bad input, such as \`invalid-request\`, \`illegal-answer\` or \`unknown-card\`. ${CODES_BY_STATUS} After a 503, wait for \`Retry-After\` seconds and send the same request again.`,
].join("\n\n");

/** No route refers to these. */
const STREAM_SCHEMAS = [subscriptionSchema, streamMessageSchema].flatMap((schema) => schema.meta()?.id ?? []);

describePositions();

/** zod names a schema's input apart from its output. Ours are alike, and a client passes one as the other. */
const withOneNameEach = (document: unknown): ApiDocument =>
  JSON.parse(JSON.stringify(document).replace(/(?<="#\/components\/schemas\/\w+)Input"/g, '"'));

/** zod's registry also holds the card schema. */
function withoutUnused(document: ApiDocument): ApiDocument {
  const { paths, components } = document;
  const namesIn = (part: unknown) => JSON.stringify(part).match(/(?<="#\/components\/schemas\/)\w+/g) ?? [];
  const used = new Set([...namesIn(paths), ...STREAM_SCHEMAS]);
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
  for (const { summary = "", requestBody, responses } of Object.values(tidy.paths).flatMap((methods) =>
    Object.values(methods),
  )) {
    // Fastify gives a missing body as null, so a body that may be null may be left out.
    if (requestBody && schemaIn(requestBody)?.anyOf?.some(({ type }) => type === "null")) requestBody.required = false;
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
  transformObject: (input) => tidied(withoutUnused(withOneNameEach(jsonSchemaTransformObject(input)))) as never,
};
