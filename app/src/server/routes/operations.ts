import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import * as z from "zod";
import type { App, Service } from "../service.ts";

/** `/healthz` and `/metrics`. Call before adding the routes that are to be timed. */
export function operationRoutes(app: App, { searches, lobby }: Service): void {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: "stackwise_request_duration_seconds",
    help: "Time to reply",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30],
    registers,
  });
  const gauges: [string, string, () => number][] = [
    ["searches", "Requests that are being searched for or are waiting", () => searches.pending],
    ["workers", "Search threads", () => searches.pool.workers],
    ["workers_busy", "Search threads at work", () => searches.busyWorkers],
    ["games_live", "Games in memory", () => lobby.liveCount],
    ["games_stored", "Games in the database", () => lobby.storedCount],
  ];
  for (const [name, help, read] of gauges) {
    const gauge: Gauge = new Gauge({ name: `stackwise_${name}`, help, registers, collect: () => gauge.set(read()) });
  }

  // Labelled by the route's pattern, so that no game's id is shown.
  app.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    durations.observe({ method, route: routeOptions.url ?? "none", status: statusCode }, elapsedTime / 1000);
  });

  app.get(
    "/healthz",
    {
      config: { isPublic: true },
      schema: {
        operationId: "getHealth",
        summary: "Whether the server is up",
        security: [],
        response: { 200: z.object({ status: z.literal("ok") }) },
      },
    },
    async () => ({ status: "ok" as const }),
  );

  app.get(
    "/metrics",
    {
      schema: {
        operationId: "getMetrics",
        summary: "Metrics, in Prometheus's text format",
        produces: ["text/plain"],
        response: { 200: z.string() },
      },
    },
    async (_, reply) => reply.type(registry.contentType).send(await registry.metrics()),
  );
}
