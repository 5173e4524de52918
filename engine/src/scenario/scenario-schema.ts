import * as z from "zod";
import { ZONES } from "../card/index.ts";
import { parseInput } from "../errors.ts";
import { certaintySchema } from "../present/view-schema.ts";
import {
  amount,
  counters,
  inlineCards,
  ordinal,
  POSITION_LIMITS,
  type Position,
  positionSchema,
  seat,
  stepName,
  turn,
  word,
} from "./position-schema.ts";

/** Of a script, a list of answers and a list of expectations. */
const MOST_SCRIPT_ITEMS = 10_000;

const references = z.array(word).max(POSITION_LIMITS.cards);

const freeText = z.string().max(POSITION_LIMITS.textLength).optional();

const simpleAnswer = z.union([
  z.boolean(),
  amount,
  word,
  z.strictObject({ mode: ordinal }),
  z.strictObject({ option: ordinal }),
  z.strictObject({ target: word, amount }),
]);
const wholeAnswer = z.array(simpleAnswer).max(POSITION_LIMITS.cards);
const answerList = z.array(z.union([simpleAnswer, wholeAnswer])).max(MOST_SCRIPT_ITEMS);

/** Refuses an object unless it has just one of the leading fields, and only the fields that go with that one. */
function oneForm(forms: Record<string, readonly string[]>, shared: readonly string[]) {
  return (value: Record<string, unknown>, context: z.RefinementCtx): void => {
    const fields = Object.keys(value).filter((field) => value[field] !== undefined && !shared.includes(field));
    const lead = Object.keys(forms).find((field) => fields.includes(field));
    if (lead === undefined) {
      context.addIssue({ code: "custom", message: `expected one of the fields ${Object.keys(forms).join(", ")}` });
      return;
    }
    for (const field of fields) {
      if (field !== lead && !forms[lead]?.includes(field))
        context.addIssue({ code: "custom", path: [field], message: `does not go with "${lead}"` });
    }
  };
}

function needs(required: Record<string, string>) {
  return (value: Record<string, unknown>, context: z.RefinementCtx): void => {
    for (const [lead, field] of Object.entries(required)) {
      if (value[lead] !== undefined && value[field] === undefined)
        context.addIssue({ code: "custom", path: [field], message: `is needed with "${lead}"` });
    }
  };
}

const CONDITIONS = ["whileOnStack", "whileNotOnStack"];
const ANY_MOVE = [...CONDITIONS, "illegal", "answers", "pay", "x"];
const VERBS = {
  play: [...ANY_MOVE, "using"],
  cast: [...ANY_MOVE, "targets", "modes", "using"],
  activate: [...ANY_MOVE, "targets", "modes", "using", "ability"],
  turnFaceUp: [...ANY_MOVE, "using"],
  tapForMana: [...ANY_MOVE, "ability"],
  attack: ["illegal", "defender"],
  block: ["illegal", "attacker"],
  resolve: CONDITIONS,
  pass: CONDITIONS,
  answer: [],
};

export const scriptStepSchema = z
  .strictObject({
    player: seat,
    turn: turn.optional(),
    step: stepName.optional(),
    play: word.optional(),
    cast: word.optional(),
    activate: word.optional(),
    turnFaceUp: word.optional(),
    tapForMana: word.optional(),
    attack: z.union([word, z.array(z.strictObject({ attack: word, defender: word.optional() }))]).optional(),
    block: z.union([word, z.array(z.strictObject({ block: word, attacker: word.optional() }))]).optional(),
    resolve: z.enum(["all", "top"]).optional(),
    pass: z.literal(true).optional(),
    answer: wholeAnswer.optional(),
    targets: references.optional(),
    x: amount.optional(),
    modes: z.array(ordinal).optional(),
    using: word.optional(),
    ability: ordinal.optional(),
    pay: references.optional(),
    answers: answerList.optional(),
    defender: word.optional(),
    attacker: word.optional(),
    whileOnStack: word.optional(),
    whileNotOnStack: word.optional(),
    illegal: z.boolean().optional(),
  })
  .superRefine(oneForm(VERBS, ["player", "turn", "step"]));

const bound = z.union([z.int(), z.strictObject({ min: z.int().optional(), max: z.int().optional() })]);
const traits = z.union([word, z.array(word)]);

const EXPECTATIONS = {
  permanent: ["player", "power", "toughness", "tapped", "damage", "counters", "has", "lacks"],
  zone: ["player", "card", "count"],
  reach: ["effect", "nth", "actsOn", "aimedAt", "possible", "certainty", "viewer"],
  doomed: ["is", "viewer"],
  winner: [],
  outcome: [],
  player: ["life", "counters"],
};

const expectation = z
  .strictObject({
    player: seat.optional(),
    life: bound.optional(),
    counters: counters.optional(),
    zone: z.enum(ZONES).optional(),
    card: word.optional(),
    count: bound.optional(),
    permanent: word.optional(),
    power: bound.optional(),
    toughness: bound.optional(),
    tapped: z.boolean().optional(),
    damage: bound.optional(),
    has: traits.optional(),
    lacks: traits.optional(),
    winner: seat.nullable().optional(),
    outcome: z.enum(["playing", "won", "draw", "capped"]).optional(),
    reach: word.optional(),
    effect: word.optional(),
    nth: ordinal.optional(),
    actsOn: references.optional(),
    aimedAt: references.optional(),
    possible: references.optional(),
    certainty: certaintySchema.optional(),
    viewer: seat.optional(),
    doomed: word.optional(),
    is: z.boolean().optional(),
    why: freeText,
  })
  .superRefine(oneForm(EXPECTATIONS, ["why"]))
  .superRefine(needs({ zone: "count", reach: "effect", doomed: "is" }));

export const scenarioSchema = z.strictObject({
  name: freeText,
  why: freeText,
  cards: inlineCards.optional(),
  position: positionSchema,
  script: z.array(scriptStepSchema).max(MOST_SCRIPT_ITEMS).optional(),
  answers: z.array(answerList).max(2).optional(),
  /** False: only the first way of making the open decisions counts. */
  open: z.boolean().optional(),
  stop: z.strictObject({ turn, step: stepName }).optional(),
  ai: z.array(seat).max(2).optional(),
  expect: z.array(expectation).max(MOST_SCRIPT_ITEMS).optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ScriptStep = z.infer<typeof scriptStepSchema>;
export type SimpleAnswer = z.infer<typeof simpleAnswer>;
export type ScriptAnswer = z.infer<typeof answerList>[number];
export type Expectation = z.infer<typeof expectation>;
export type Bound = z.infer<typeof bound>;

export const parsePosition = (value: unknown): Position => parseInput(positionSchema, value, "invalid-position");

/** Reads a scenario, or a bare position as a scenario with no script. Throws an `InputError` with the field at fault. */
export function parseScenario(value: unknown): Scenario {
  const isPosition = typeof value === "object" && value !== null && "players" in value;
  return isPosition ? { position: parsePosition(value) } : parseInput(scenarioSchema, value, "invalid-scenario");
}
