import { faceViewSchema } from "stackwise/engine";
import * as z from "zod";
import { gameStateSchema } from "../games/protocol.ts";

/** What the service adds to `games/protocol.ts`. The page imports these types, so nothing here needs Node. */

const faultSchema = z
  .object({
    code: z.string().describe("For programs, such as `illegal-answer`"),
    message: z.string(),
    path: z.string().optional().describe("The field at fault, such as `seats[0].deck`"),
    line: z.int().optional().describe("The line at fault, in a deck list"),
  })
  .meta({ id: "Fault" });
export type Fault = z.infer<typeof faultSchema>;

export const errorSchema = z.object({ error: faultSchema }).meta({ id: "Error" });

export const createdGameSchema = z
  .object({
    id: z.string(),
    tokens: z.array(z.string().nullable()).describe("By seat, and shown only now. An AI that faces a client has none"),
    state: gameStateSchema.describe("Of the first seat that has a token"),
  })
  .meta({ id: "CreatedGame" });
export type CreatedGame = z.infer<typeof createdGameSchema>;

export const optionsSchema = z
  .object({
    decks: z.array(
      z.object({
        name: z.string(),
        description: z.string(),
        colors: z.array(z.string()),
        cards: z.array(faceViewSchema.extend({ count: z.int() })),
      }),
    ),
    levels: z.array(z.object({ name: z.string(), simulations: z.int() })),
    limits: z.record(z.string(), z.int()),
  })
  .meta({ id: "Options" });
export type ServiceOptions = z.infer<typeof optionsSchema>;

const counts = z.record(z.string(), z.int());

export const deckCheckSchema = z
  .object({
    name: z.string().optional(),
    main: counts.describe("Printed name to count"),
    sideboard: counts,
    commanders: counts,
    size: z.object({ main: z.int(), sideboard: z.int() }),
    unknown: z.array(z.string()),
    unsupported: z.array(z.string()),
    playable: z.boolean().describe("Whether the engine can play the main deck"),
    legal: z.boolean().nullable().describe("Null with no format, or when the card data does not say"),
    problems: z.array(faultSchema),
    warnings: z.array(z.string()),
  })
  .meta({ id: "DeckCheck" });
export type DeckCheckReply = z.infer<typeof deckCheckSchema>;

export const subscriptionSchema = z
  .strictObject({
    token: z.string().max(200),
    since: z.int().min(0).optional(),
    apiKey: z.string().max(1000).optional(),
  })
  .meta({ id: "Subscription", description: "The one message that a client sends on a game's WebSocket" });
export type Subscription = z.infer<typeof subscriptionSchema>;

export const streamMessageSchema = z
  .discriminatedUnion("type", [
    z.object({ type: z.literal("state"), state: gameStateSchema }),
    z.object({ type: z.literal("error"), error: faultSchema }),
  ])
  .meta({ id: "StreamMessage", description: "What a game's WebSocket sends" });
export type StreamMessage = z.infer<typeof streamMessageSchema>;
