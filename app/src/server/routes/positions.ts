import { advise } from "stackwise/ai";
import {
  instructionSchema,
  locating,
  playScript,
  playToDecision,
  scenarioSchema,
  scriptStepSchema,
  seatSchema,
} from "stackwise/engine";
import * as z from "zod";
import { agentSchema, judgementSchema, seedSchema } from "../../games/protocol.ts";
import { requestedAgent } from "../../games/requested.ts";
import { reachReport } from "../../reach/report.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { type App, FAILURES, type Service, timeToSearch, whenClientLeaves } from "../service.ts";

/** A whole scenario file will do, so that one can be posted as it is. */
const momentSchema = scenarioSchema.extend({
  expect: z.unknown().optional().describe("Ignored"),
  script: z.array(scriptStepSchema).max(LIMITS.scriptSteps).optional().describe("Moves that are made first"),
});

export const searchFields = {
  agent: agentSchema.default("hard"),
  deadlineMs: z
    .int()
    .min(1)
    .max(LIMITS.deadlineMs)
    .default(LIMITS.deadlineMs)
    .describe("The best move so far is sent by then"),
};

const adviceSchema = z
  .object({
    move: scriptStepSchema.describe("In the position's own names, with the mana payment"),
    candidates: z
      .array(judgementSchema.extend({ move: scriptStepSchema }))
      .readonly()
      .describe("Best first"),
  })
  .meta({ id: "Advice" });

const fate = z.enum(["certain", "possible"]);
const reachSchema = z
  .object({
    entries: z
      .array(
        z.object({
          name: z.string(),
          kind: z.string(),
          controller: seatSchema,
          viewer: seatSchema,
          nodes: z.array(instructionSchema),
        }),
      )
      .describe("Topmost first"),
    projection: z
      .object({
        viewer: seatSchema,
        certainty: z.string().describe("`exact` if it can go only one way"),
        complete: z.boolean().describe("False if hidden cards or further choices could do more than is listed"),
        doomed: z.array(z.object({ name: z.string(), onStack: z.boolean(), fate })),
        players: z
          .array(z.object({ life: z.object({ min: z.int(), max: z.int() }), loses: fate.nullable() }))
          .readonly(),
      })
      .describe("If everyone passes until the stack is empty"),
  })
  .meta({ id: "Reach" });

export function positionRoutes(app: App, { library, searches }: Service): void {
  app.post(
    "/v1/decide",
    {
      schema: {
        operationId: "decide",
        summary: "The best move in a position",
        body: momentSchema.extend({
          ...searchFields,
          seed: seedSchema.default(1).describe("With a budget in simulations, the same seed gives the same move"),
          seat: seatSchema.optional().describe("The player to decide for. By default, whoever is asked first"),
        }),
        response: { 200: adviceSchema, ...FAILURES },
      },
    },
    ({ body: { agent: name, seed, seat, deadlineMs, expect: _, ...scenario } }, reply) => {
      const agent = locating({ path: "agent" }, () => requestedAgent(name));
      checkSize(scenario.position);
      searches.checkRoom();
      return searches.run(whenClientLeaves(reply), async (options) => {
        const pending = playToDecision(scenario, library, { seed, seat });
        await searches.takeTurn();
        return advise(pending, agent, {
          ...options,
          seed,
          pause: searches.takeTurn,
          deadlineMs: timeToSearch(reply, deadlineMs),
        });
      });
    },
  );

  app.post(
    "/v1/reach",
    {
      schema: {
        operationId: "reach",
        summary: "What each instruction on the stack will act on",
        body: momentSchema.extend({
          viewer: seatSchema.optional().describe("Whose knowledge to use. By default, each entry's controller's"),
        }),
        response: { 200: reachSchema, ...FAILURES },
      },
    },
    async ({ body: { viewer, expect: _, ...scenario } }) => {
      checkSize(scenario.position);
      const { game, references } = playScript(scenario, library);
      return reachReport(game, references, viewer);
    },
  );
}
