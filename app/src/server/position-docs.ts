import { positionSchema, scenarioSchema, scriptStepSchema } from "stackwise/engine";
import * as z from "zod";

/** Only for an optional field: the engine shares one schema among its required fields of a type. */
type Meanings<Shape> = { [Field in keyof Shape as Shape[Field] extends z.ZodOptional ? Field : never]?: string };

function describe<Shape extends z.ZodRawShape>(
  schema: { shape: Shape } & z.ZodType,
  meta: { id: string; description: string },
  meanings: Meanings<Shape>,
): void {
  z.globalRegistry.add(schema, meta);
  for (const [field, description] of Object.entries<string | undefined>(meanings))
    z.globalRegistry.add(schema.shape[field] as z.ZodType, { description });
}

const INLINE_CARDS = "Cards for this request alone: each as it is printed, in Scryfall's fields, or as a definition";

const player = positionSchema.shape.players.element;

/** Names the engine's schemas of positions for the OpenAPI document, and explains their fields. */
export function describePositions(): void {
  describe(
    positionSchema,
    {
      id: "Position",
      description:
        "A board by card name, with `players` by seat. A reference is `player0`, `player1`, an `id`, a card's name, or `Name#2` for the second of that name",
    },
    {
      turn: "1 by default, on which nobody draws",
      step: "`main1` by default. Play starts at its beginning, unless `priority` is given",
      active: "Whose turn it is; 0 by default",
      priority: "Play starts with this player's priority, after the step's turn-based actions",
      passed: "Whether the other player has just passed",
      pending: "A mulligan, the top of the stack in mid-resolution, or an item that is resolving",
      stack: "Bottom first. The player who does not control the top item has priority by default",
      effects: "Items that have resolved, for their lasting effects",
      thisTurn: "What has happened this turn, oldest first",
      exact: "An export plays from this. Remove it to edit the other fields",
      cards: INLINE_CARDS,
    },
  );
  describe(
    player,
    {
      id: "PositionPlayer",
      description:
        'A zone lists `"Name"`, `"3 Name"` or objects. `"4 unknown"` is four cards that the writer cannot see',
    },
    {
      life: "20 by default",
      counters: 'Such as `{"poison": 2}`',
      mana: "Floating mana, such as `{R}{R}`",
      landsPlayed: "This turn",
      kept: "During a pending mulligan",
      emblems: "The rules text of each",
      battlefield: "Untapped and not summoning sick, unless they say so",
      library: "Top first. By default, unknown cards",
      deck: "The whole list, from which unknown cards are guessed",
    },
  );
  describe(
    player.shape.hand.unwrap().element.options[1],
    { id: "PositionCard", description: "A card outside the battlefield" },
    { id: "A label, for references", knownTo: "The seats that know a hidden card" },
  );
  describe(
    player.shape.battlefield.unwrap().element.options[1],
    { id: "PositionPermanent", description: "With no `counters`, it has those that it would enter with" },
    {
      attachedTo: "A reference",
      token: "True for a token copy of `card`, or a definition. `card` can also name one, as `Treasure token`",
      chosen: 'Such as `{"color": "red"}`',
      unlocked: "The names of a Room's unlocked halves",
      attacking: "True, or a reference to what it attacks",
      blocked: "Even though its blockers are gone",
      blocking: "References to attackers",
    },
  );
  describe(
    positionSchema.shape.stack.unwrap().element,
    { id: "PositionItem", description: "A spell (`card`), an ability (`source`) or instructions (`text`)" },
    {
      ability: "Which activated ability of `source`, from 1",
      trigger: "Which triggered ability of `source`, from 1",
      targets: "References, in the order of the text",
      modes: "From 1",
      using: "How it was cast, such as `flashback`",
      paid: "Optional costs, such as `kicker`",
    },
  );
  describe(
    positionSchema.shape.thisTurn.unwrap().element,
    { id: "PositionEvent", description: 'Such as `{"on": "gainLife", "player": 0, "amount": 2}`' },
    {},
  );
  describe(
    scriptStepSchema,
    {
      id: "ScriptStep",
      description:
        "A move by reference. It has one of `play`, `cast`, `activate`, `turnFaceUp`, `tapForMana`, `attack`, `block`, `resolve`, `pass` and `answer`",
    },
    {
      attack: "One attacker, with `defender`, or the whole declaration. An empty list is no attack",
      block: "One blocker, with `attacker`, or the whole declaration",
      resolve: "Passes until the stack is empty, or until its top entry has left",
      answer: "The whole answer to a decision that is not a move",
      targets: "References, in the order of the text",
      modes: "From 1",
      using: "How it is cast, such as `flashback`",
      ability: "Among the card's activated abilities, from 1",
      pay: "The permanents that make the mana",
      answers: "To the move's other questions",
      illegal: "The move must be refused",
    },
  );
  describe(
    scenarioSchema,
    { id: "Scenario", description: "A position and some moves. It can be posted to `/v1/decide` as it is" },
    { cards: INLINE_CARDS, answers: "By seat: answers to the script's other decisions" },
  );
}
