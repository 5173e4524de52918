import {
  decisionViewSchema,
  eventViewSchema,
  gameViewSchema,
  positionSchema,
  replySchema,
  resultSchema,
  STEPS,
  seatSchema,
} from "stackwise/engine";
import * as z from "zod";

/** What a game takes and gives, over HTTP or in one process. The page imports these types, so nothing here needs Node. */

export const MAX_DECK_TEXT = 100_000;

const steps = z.array(z.enum(STEPS)).max(STEPS.length);

export const preferencesSchema = z
  .strictObject({
    stops: z
      .strictObject({ own: steps, theirs: steps })
      .describe("The steps of each player's turn in which the seat is asked with an empty stack, if it has a move"),
    holdPriority: z.boolean().describe("Ask also with the seat's own spell or ability on top of the stack"),
    watch: z.boolean().describe("Ask, even with no move, at the other seat's spells and abilities and after blocks"),
    fullControl: z.boolean().describe("Ask at every priority, even with no move"),
    manualMana: z.boolean().describe("Ask how to pay wherever the ways differ"),
  })
  .meta({ id: "Preferences" });
export type Preferences = z.infer<typeof preferencesSchema>;

export const seedSchema = z.int().min(0);
export const agentSchema = z
  .string()
  .max(100)
  .describe("`random`, `playout`, `greedy`, `easy`, `medium`, `hard`, `expert`, `search:sims=N` or `search:ms=N`");

export const deckSchema = z
  .union([z.string().max(100), z.strictObject({ text: z.string().max(MAX_DECK_TEXT) })])
  .describe("A bundled deck's name, or a deck list in any format that `deck check` reads");
export type DeckRequest = z.infer<typeof deckSchema>;

const seatRequestSchema = z.strictObject({
  name: z.string().min(1).max(60).optional(),
  deck: deckSchema.optional(),
  agent: agentSchema.optional().describe("The AI that plays this seat, such as `hard`. Left out, a client does"),
  preferences: preferencesSchema.partial().optional(),
});

export const newGameSchema = z
  .strictObject({
    seats: z.array(seatRequestSchema).length(2),
    position: positionSchema.optional().describe("In place of the seats' decks and `firstPlayer`"),
    firstPlayer: seatSchema.optional().describe("By default, chosen at random"),
    seed: seedSchema.optional().describe("Whoever knows it can work out every hidden card. By default it is secret"),
    openLists: z.boolean().optional().describe("The AI knows both deck lists"),
  })
  .meta({ id: "NewGame" });
export type NewGame = z.infer<typeof newGameSchema>;

const decisionNumber = z.int().min(1).describe("The state's `decisionNumber`");

export const answerRequestSchema = z
  .strictObject({
    decision: decisionNumber,
    answer: replySchema,
    holdPriority: z.boolean().optional().describe("Ask at this seat's next priority, whatever its preferences"),
    passUntil: z
      .literal("endOfTurn")
      .optional()
      .describe("Skip this turn's stops. The seat is still asked about combat, and to respond to the other's spells"),
  })
  .meta({ id: "AnswerRequest" });
export type AnswerRequest = z.infer<typeof answerRequestSchema>;

export const undoRequestSchema = z.strictObject({ decision: decisionNumber });

const loggedEventSchema = eventViewSchema
  .extend({ seq: z.int().describe("Its place in the seat's log, from 1") })
  .meta({ id: "LoggedEvent" });
export type LoggedEvent = z.infer<typeof loggedEventSchema>;

export const gameStateSchema = z
  .object({
    seat: seatSchema.describe("The token's"),
    seats: z.array(
      z.object({
        name: z.string(),
        agent: z.string().nullable(),
        deck: z.string().nullable().describe("The other seat's is null until the game is over"),
      }),
    ),
    view: gameViewSchema,
    decision: decisionViewSchema.nullable().describe("Null unless this seat is to answer"),
    decisionNumber: z.int().describe("Of `decision`, or else of the seat's next one. It is never used again"),
    waitingFor: seatSchema.nullable().describe("Null once the game is over"),
    casting: z.boolean().describe("The decision is part of a half-made move, which an undo cancels"),
    canUndo: z.boolean(),
    conceded: seatSchema.nullable().describe("The seat that gave up"),
    preferences: preferencesSchema,
    events: z.array(loggedEventSchema).describe("Those after `since`"),
    cursor: z.int().describe("The `seq` of the seat's latest event: pass it as `since`"),
    revision: z.int().describe("Never lower in a later state, so that a late reply can be told and dropped"),
  })
  .meta({ id: "GameState" });
export type GameState = z.infer<typeof gameStateSchema>;

export const judgementSchema = z.object({
  label: z.string(),
  winProbability: z.number().describe("For the seat that moves"),
  visits: z.int().describe("Simulations. With none, `winProbability` is the evaluator's, before the move"),
  reasons: z.array(z.string()).readonly(),
});
export type Judgement = z.infer<typeof judgementSchema>;

export const hintSchema = z
  .object({
    decision: decisionNumber,
    candidates: z.array(judgementSchema.extend({ answer: replySchema })).describe("Best first"),
  })
  .meta({ id: "Hint" });
export type Hint = z.infer<typeof hintSchema>;

export const reviewSchema = z
  .object({
    result: resultSchema,
    moves: z.array(
      judgementSchema.extend({
        turn: z.int(),
        step: z.enum(STEPS),
        seat: seatSchema,
        decision: z.int().nullable().describe("Its number, if a client answered it"),
        alternatives: z.array(judgementSchema).describe("What else the AI weighed"),
      }),
    ),
  })
  .meta({ id: "Review" });
export type Review = z.infer<typeof reviewSchema>;
