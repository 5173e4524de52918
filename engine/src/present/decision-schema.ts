import * as z from "zod";
import { LONGEST_NAME } from "../choice/spelled-name.ts";
import { cardViewSchema, idSchema } from "./view-schema.ts";

const MOST_IDS = 20_000;
const named = z.string().max(100);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(MOST_IDS);

export const replySchema = z
  .union([
    z.strictObject({ candidate: z.int().min(0).describe("A candidate's id, for any kind of decision") }),
    z.strictObject({ move: named.describe("A move's id, or `pass`") }),
    z.strictObject({ attack: listOf(z.strictObject({ attacker: named, defender: named })) }),
    z.strictObject({ block: listOf(z.strictObject({ blocker: named, attacker: named })) }),
    z.strictObject({ pick: listOf(named) }),
    z.strictObject({ option: listOf(z.int()) }),
    z.strictObject({ name: z.string().max(LONGEST_NAME).describe("Any card's name, where the purpose is `name`") }),
    z.strictObject({ confirm: z.boolean() }),
    z.strictObject({ number: z.int() }),
    z.strictObject({ divide: listOf(z.int()).describe("An amount for each of `among`") }),
  ])
  .meta({ id: "Answer", description: "A candidate, or the field named for the decision's kind (`move` for priority)" });
export type Reply = z.infer<typeof replySchema>;

const candidateSchema = z.object({ id: z.int(), label: z.string(), answer: replySchema });
export type Candidate = z.infer<typeof candidateSchema>;

const moveViewSchema = z
  .object({
    id: z.string(),
    kind: z.enum(["play", "cast", "activate", "mana", "special"]),
    object: idSchema,
    label: z.string(),
  })
  .meta({ id: "Move" });
export type MoveView = z.infer<typeof moveViewSchema>;

const common = {
  prompt: z.string(),
  source: cardViewSchema.nullable().describe("The card that asks"),
  shown: z
    .array(cardViewSchema)
    .describe("Cards off the battlefield that a `confirm` or an `option` is about, such as one just looked at"),
  suggested: replySchema.describe("A legal answer that does as little as it can, or the usual division of damage"),
  candidates: z.array(candidateSchema).describe("Legal answers. The first is `suggested`"),
  complete: z.boolean().describe("False if there were too many answers to list them all"),
};

const purpose = z.string().describe("What it is for, such as `target`, `mode` or `mulligan`");
const range = { min: z.int(), max: z.int() };
const ordered = z.boolean().describe("All are chosen, and the order is the answer");
const ids = z.array(idSchema);

const kindOf = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...common, ...shape });

export const decisionViewSchema = z
  .discriminatedUnion("kind", [
    kindOf("priority", {
      moves: z.array(moveViewSchema),
      manaMoves: z.array(moveViewSchema).describe("For making mana by hand. Costs are otherwise paid automatically"),
    }),
    kindOf("attack", { attackers: ids, defenders: ids }),
    kindOf("block", {
      attackers: z.array(
        z.object({
          id: idSchema,
          blockers: ids.describe("Those that may block it"),
          fewest: z.int().describe("The fewest blockers, if it has any"),
          most: z.int().nullable(),
        }),
      ),
      blockers: z.array(z.object({ id: idSchema, most: z.int().nullable().describe("How many it can block") })),
    }),
    kindOf("pick", {
      purpose,
      options: z.array(
        z.object({
          id: idSchema,
          label: z.string(),
          zone: z.string().nullable().describe("Null for a player"),
          card: cardViewSchema.nullable(),
        }),
      ),
      ...range,
      ordered,
    }),
    kindOf("option", {
      purpose,
      options: z.array(z.object({ id: z.int(), label: z.string(), objects: ids })),
      ...range,
      ordered,
      allowed: z.array(z.array(z.int())).nullable().describe("The sets that can be paid for, where not all can"),
    }),
    kindOf("confirm", { purpose, yes: z.string(), no: z.string() }),
    kindOf("number", {
      purpose,
      ...range,
      allowed: z.array(z.int()).nullable().describe("The numbers that will do, where not all in the range will"),
    }),
    kindOf("divide", {
      purpose,
      among: z.array(z.object({ id: idSchema, label: z.string() })),
      total: z.int(),
      least: z.int().describe("The least that each must get"),
      lethal: z.array(z.int()).nullable().describe("With trample, what each needs before the last gets any"),
    }),
  ])
  .meta({ id: "Decision" });
export type DecisionView = z.infer<typeof decisionViewSchema>;
