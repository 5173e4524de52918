import * as z from "zod";
import { STEPS } from "../card/index.ts";

export const seatSchema = z.int().min(0).max(1);

export const idSchema = z
  .string()
  .describe("`player0`, `player1`, or an opaque name that an object keeps until it changes zone");

const counts = z.record(z.string(), z.int());
const fate = z.enum(["certain", "possible"]).nullable();
export const certaintySchema = z.enum(["exact", "choice", "hidden", "chance", "limit"]);

export const faceViewSchema = z
  .object({
    name: z.string(),
    manaCost: z.string().describe("Such as `{1}{R}`; empty if it has none"),
    typeLine: z.string(),
    text: z.string().describe("Rules text generated from the card's data, one ability to a line"),
    colors: z.array(z.string()).describe("Among W, U, B, R and G"),
    stats: z.string().nullable().describe("As printed: `2/2`, `*/4`, or a loyalty or defense"),
  })
  .meta({ id: "Face" });
export type FaceView = z.infer<typeof faceViewSchema>;

export const cardViewSchema = z
  .object({
    id: idSchema,
    ...faceViewSchema.shape,
    types: z.array(z.string()).describe("Card types and supertypes, in lower case"),
    keywords: z.array(z.string()),
    manaValue: z.int(),
    owner: seatSchema,
    controller: seatSchema,
    power: z.int().optional().describe("Of a creature, as it is now"),
    toughness: z.int().optional(),
    otherFace: faceViewSchema.optional().describe("Its second face, or the card that it is face down or as a copy"),
    token: z.literal(true).optional(),
    faceDown: z.literal(true).optional(),
    tapped: z.literal(true).optional(),
    summoningSick: z.literal(true).optional(),
    phasedOut: z.literal(true).optional(),
    damage: z.int().optional(),
    counters: counts.optional().describe("Loyalty among them"),
    designations: counts.optional().describe("Such as `monstrous`, each with its level"),
    chosen: z.record(z.string(), z.string()).optional(),
    attachedTo: idSchema.optional(),
    attacking: idSchema.nullable().optional().describe("What it attacks, or null if that has gone"),
    blocked: z.literal(true).optional(),
    blocking: z.array(idSchema).optional(),
    doomed: fate.unwrap().optional().describe("It leaves the battlefield if everyone passes until the stack is empty"),
  })
  .meta({ id: "Card", description: "An object as it is now. What is false, zero or empty is left out" });
export type CardView = z.infer<typeof cardViewSchema>;

const cards = z.array(cardViewSchema);

const playerViewSchema = z
  .object({
    id: idSchema,
    seat: seatSchema,
    name: z.string(),
    life: z.int(),
    counters: counts,
    designations: counts,
    mana: z.string().describe("Floating mana, such as `{R}{R}`"),
    landsPlayed: z.int(),
    mulligans: z.int(),
    handCount: z.int(),
    hand: cards.describe("Those that the viewer knows"),
    libraryCount: z.int(),
    library: z.array(z.object({ depth: z.int(), card: cardViewSchema })).describe("Known cards; the top is depth 1"),
    battlefield: cards,
    graveyard: cards.describe("Oldest first"),
    exile: cards,
    command: cards.describe("Emblems and dungeons"),
    afterStack: z
      .object({ life: z.object({ min: z.int(), max: z.int() }), loses: fate })
      .nullable()
      .describe("If everyone passes until the stack is empty; null if it is empty now"),
  })
  .meta({ id: "Player" });
export type PlayerView = z.infer<typeof playerViewSchema>;

export const instructionSchema = z
  .object({
    text: z.string(),
    kind: z.string(),
    certainty: certaintySchema,
    chooser: seatSchema.nullable().describe("Who has yet to choose what it acts on"),
    conditional: z.boolean().describe('A "may" or an "unless" could stop it'),
    actsOn: z.array(z.string()).describe("Who receives it; empty unless exact"),
    aimedAt: z.array(z.string()).describe("The same, before redirection"),
    created: z.int().describe("How many objects it also acts on that the entry itself makes"),
    possible: z.array(z.string()).describe("When not exact, everything visible that it might act on"),
    amount: z.int().nullable(),
    amounts: z.array(z.int()).nullable().describe("For each of `actsOn`"),
    get nodes() {
      return z.array(instructionSchema).describe("The instructions inside it");
    },
  })
  .meta({ id: "Instruction" });
export type Instruction = z.infer<typeof instructionSchema>;

const stackEntryViewSchema = z
  .object({
    id: idSchema,
    kind: z.enum(["spell", "activated", "triggered"]),
    name: z.string(),
    text: z.string(),
    controller: seatSchema,
    card: cardViewSchema.nullable().describe("The spell, or the ability's source unless that is hidden"),
    targets: z.array(idSchema),
    x: z.int(),
    modes: z.array(z.int()).describe("From 1"),
    paid: z.array(z.string()).describe("Optional and alternative costs, such as `kicker`"),
    resolving: z.boolean(),
    instructions: z.array(instructionSchema).describe("Empty while it resolves, and below the top 20 entries"),
    doomed: fate.describe("It fails to resolve if everyone passes"),
  })
  .meta({ id: "StackEntry" });
export type StackEntryView = z.infer<typeof stackEntryViewSchema>;

export const resultSchema = z
  .object({ outcome: z.enum(["won", "draw", "capped"]), winner: seatSchema.nullable() })
  .meta({ id: "Result" });
export type GameResult = z.infer<typeof resultSchema>;

export const gameViewSchema = z
  .object({
    seat: seatSchema.describe("The viewer"),
    turn: z.int().describe("0 during mulligans"),
    step: z.enum(STEPS),
    active: seatSchema,
    priority: seatSchema.nullable(),
    players: z.array(playerViewSchema).describe("By seat"),
    stack: z.array(stackEntryViewSchema).describe("Topmost first"),
    result: resultSchema.nullable(),
  })
  .meta({ id: "View", description: "All that one seat may see" });
export type GameView = z.infer<typeof gameViewSchema>;

export const eventViewSchema = z
  .object({
    type: z.string().describe("An event type of the card schema, such as `cast`; `step` begins a turn"),
    turn: z.int(),
    text: z.string(),
    player: seatSchema.nullable(),
    subject: idSchema.nullable(),
    other: idSchema.nullable(),
    amount: z.int(),
  })
  .meta({ id: "Event" });
export type EventView = z.infer<typeof eventViewSchema>;
