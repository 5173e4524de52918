import fastifyStatic from "@fastify/static";
import fastifySwagger from "@fastify/swagger";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import manifest from "../../../../package.json" with { type: "json" };
import { installedPath } from "../../installation.ts";
import { type ApiDocument, DOCS_STYLE, docsPage } from "../docs-page.ts";
import type { App } from "../service.ts";

const DESCRIPTION = `A Magic: The Gathering opponent. A server that has an API key wants it as \`X-API-Key\`. An error is \`{"error": {"code", "message", "path"}}\`; after a 503, wait for \`Retry-After\` seconds and send the same request again.

\`/v1/games/{id}/stream\` is a WebSocket. Send one message, \`{"token", "since"?, "apiKey"?}\`. It sends \`{"type": "state", "state": GameState}\` at once and whenever the seat has news, each with the events since the last, or \`{"type": "error", "error"}\` before it closes. To resume, connect again with the last \`cursor\` as \`since\`.`;

/** zod's registry also holds the card schema, and each schema both as input and as output. */
function withoutUnused(document: ApiDocument): ApiDocument {
  const { paths, components } = document;
  const namesIn = (part: unknown) => JSON.stringify(part).match(/(?<="#\/components\/schemas\/)\w+/g) ?? [];
  const used = new Set(namesIn(paths));
  for (const name of used) for (const inner of namesIn(components.schemas[name])) used.add(inner);
  const schemas = Object.fromEntries(Object.entries(components.schemas).filter(([name]) => used.has(name)));
  return { ...document, components: { ...components, schemas } };
}

/** What anyone may read: the page, the OpenAPI document and its docs. Call before adding the routes that it describes. */
export async function pageRoutes(app: App): Promise<void> {
  await app.register(fastifySwagger, {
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
    transformObject: (input) => withoutUnused(jsonSchemaTransformObject(input) as unknown as ApiDocument) as never,
  });
  await app.register(async (pages) => {
    pages.addHook("onRoute", (route) => {
      route.config = { ...route.config, isPublic: true };
      route.schema = { hide: true };
    });
    pages.get("/openapi.json", async () => app.swagger());
    pages.get("/docs", async (_, reply) =>
      reply.type("text/html; charset=utf-8").send(docsPage(app.swagger() as unknown as ApiDocument)),
    );
    pages.get("/docs.css", async (_, reply) => reply.type("text/css").send(DOCS_STYLE));
    await pages.register(fastifyStatic, { root: installedPath("dist", "web") });
  });
}
