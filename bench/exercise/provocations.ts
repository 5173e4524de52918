/** Free abilities that bring about the events which a card waits for or asks about. */
import {
  type Ability,
  type CardDefinition,
  defineCard,
  type EventType,
  fromRulesText,
  type Random,
} from "stackwise/engine";

export const STAGEHAND = "Stagehand";

const TARGETED = "Target permanent gains vigilance until end of turn.";
const DESTROY = "Destroy target permanent.";
const DRAW = "Draw a card.";
const FLIP = "Flip a coin. If you win the flip, you gain 1 life.";
const TOKEN = "Create a token that's a copy of target permanent.";
const DAMAGE = "Target creature deals damage equal to its power to any target.";

/** The other events come of casting the props, and of combat. */
const CAUSES: Partial<Record<EventType, readonly string[]>> = {
  move: [
    DESTROY,
    "Destroy target creature.",
    "Exile target permanent.",
    "Return target permanent to its owner's hand.",
    "Exile target card from a graveyard.",
    "Mill three cards.",
  ],
  enter: [TOKEN, "Return target permanent card from your graveyard to the battlefield."],
  copy: ["Copy target spell."],
  counter: ["Counter target spell."],
  crime: [TARGETED],
  target: [TARGETED],
  damage: [DAMAGE, "This artifact deals 1 damage to any target."],
  draw: [DRAW],
  drawCards: [DRAW],
  discard: ["Discard a card.", "Target opponent discards a card."],
  mill: ["Mill three cards."],
  sacrifice: ["Sacrifice another permanent.", "Target opponent sacrifices a permanent."],
  gainLife: ["You gain 3 life."],
  loseLife: ["Target player loses 2 life."],
  tap: ["Tap target permanent."],
  untap: ["Untap target permanent."],
  destroy: [DESTROY],
  turnFaceUp: ["Manifest the top card of your library."],
  phaseIn: ["Target permanent phases out."],
  explore: ["Target creature you control explores."],
  connive: ["Target creature you control connives."],
  putCounters: [
    "Put a +1/+1 counter on target creature.",
    "Put a -1/-1 counter on target creature.",
    "You get {E}{E}.",
    "Proliferate.",
  ],
  removeCounters: ["Remove a counter from target permanent."],
  designate: ["You become the monarch.", "The Ring tempts you.", "Venture into the dungeon."],
  transform: ["Transform target permanent."],
  createTokens: [TOKEN],
  scry: ["Scry 1."],
  surveil: ["Surveil 1."],
  shuffle: ["Shuffle your library."],
  proliferate: ["Proliferate."],
  winFlip: [FLIP],
  loseFlip: [FLIP],
  rollDie: ["Roll a d20. You gain life equal to the result."],
  search: ["Search your library for a card, put that card into your hand, then shuffle."],
  state: ["Destroy all artifacts.", "Destroy all lands.", "Discard your hand."],
};

function abilityOf(instruction: string): Ability[] {
  const found = defineCard(fromRulesText([STAGEHAND, "Artifact", `{0}: ${instruction}`]));
  if (found.status !== "supported") throw new Error(`The exercise needs "${instruction}" to compile`);
  return found.card.abilities ?? [];
}

const ABILITIES = new Map(
  Object.values(CAUSES).flatMap((texts) => texts.map((text) => [text, abilityOf(text)] as const)),
);

const ALL_CAUSES = [...ABILITIES.keys()];

/** With one more at random, for what the card needs and does not say. */
export function stagehand(events: readonly EventType[], random: Random): CardDefinition {
  const texts = new Set([random.pick(ALL_CAUSES), ...events.flatMap((event) => CAUSES[event] ?? [])]);
  return { name: STAGEHAND, types: ["artifact"], abilities: [...texts].flatMap((text) => ABILITIES.get(text) ?? []) };
}
