import fastifyStatic from "@fastify/static";
import fastifySwagger from "@fastify/swagger";
import { installedPath } from "../../installation.ts";
import { type ApiDocument, DOCS_STYLE, docsPage } from "../docs-page.ts";
import { OPENAPI } from "../openapi.ts";
import type { App } from "../service.ts";

/** What anyone may read: the page, the OpenAPI document and its docs. Call before adding the routes that it describes. */
export async function pageRoutes(app: App): Promise<void> {
  await app.register(fastifySwagger, OPENAPI);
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
