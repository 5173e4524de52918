import { LEVELS } from "stackwise/ai";
import { type CardLibrary, cardError, faceViewSchema, locating, presentFace } from "stackwise/engine";
import * as z from "zod";
import { bundledDecks } from "../../decks/bundled.ts";
import { checkDeck } from "../../decks/check.ts";
import { FORMATS } from "../../decks/legality.ts";
import { deckSchema } from "../../games/protocol.ts";
import { requestedList } from "../../games/requested.ts";
import { faultOf } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { deckCheckSchema, optionsSchema, type ServiceOptions } from "../protocol.ts";
import { type App, compileInTurns, FAILURES, type Service } from "../service.ts";

const cardSchema = z.object({
  name: z.string(),
  supported: z.boolean(),
  faces: z.array(faceViewSchema),
  card: z.unknown().optional().describe("Its definition, in the card schema"),
  clause: z.string().optional().describe("What keeps it from being supported"),
});

function optionsOf(library: CardLibrary): ServiceOptions {
  const decks = bundledDecks().map(({ name, description }) => {
    const { main } = requestedList(name, library);
    const cards = main.map((entry) => ({ ...presentFace(library.get(entry.name)), count: entry.count }));
    const colors = [..."WUBRG"].filter((color) => cards.some((card) => card.colors.includes(color)));
    return { name, description, colors, cards };
  });
  return {
    decks,
    levels: Object.entries(LEVELS).map(([name, simulations]) => ({ name, simulations })),
    limits: LIMITS,
  };
}

export function cardRoutes(app: App, service: Service): void {
  const { library } = service;
  // Made before listening, which also loads the grammar, so that no request waits for that.
  const options = optionsOf(library);

  app.get(
    "/v1/options",
    {
      schema: {
        operationId: "getOptions",
        summary: "The bundled decks, the AI's levels and the limits",
        response: { 200: optionsSchema, ...FAILURES },
      },
    },
    async () => options,
  );

  app.get(
    "/v1/cards",
    {
      schema: {
        operationId: "getCard",
        summary: "A card as the engine understands it",
        querystring: z.strictObject({
          name: z.string().min(1).max(300).describe("Of the card, or of one of its faces"),
        }),
        response: { 200: cardSchema, ...FAILURES },
      },
    },
    async ({ query }, reply) => {
      const found = library.lookup(query.name);
      if (found.status === "unknown")
        return reply.code(404).send({ error: faultOf(cardError(found, { path: "name" })) });
      const { name } = found;
      if (found.status === "unsupported") return { name, supported: false, faces: [], clause: found.clause };
      const { card } = found;
      return { name, supported: true, faces: (card.back ? [card, card.back] : [card]).map(presentFace), card };
    },
  );

  app.post(
    "/v1/decks/check",
    {
      schema: {
        operationId: "checkDeck",
        summary: "Whether a deck can be played, and is legal",
        body: z.strictObject({ deck: deckSchema, format: z.enum(FORMATS).optional() }),
        response: { 200: deckCheckSchema, ...FAILURES },
      },
    },
    async ({ body }) => {
      const list = locating({ path: "deck" }, () => requestedList(body.deck, library));
      await compileInTurns(list, service);
      const check = checkDeck(list, library, body.format);
      return { ...check, problems: check.problems.map(faultOf) };
    },
  );
}
