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
    "Destroy all creatures.",
    "Destroy target artifact or enchantment.",
    "Exile target permanent.",
    "Return target permanent to its owner's hand.",
    "Exile target card from a graveyard.",
    "Mill three cards.",
  ],
  enter: [TOKEN, "Return target permanent card from your graveyard to the battlefield."],
  cast: [
    "You may cast target card from your graveyard without paying its mana cost.",
    "Exile the top card of target player's library. You may cast it without paying its mana cost.",
  ],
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
  removeCounters: ["Remove a counter from target permanent.", "Remove all counters from each card in exile."],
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

/** What conditions ask about, and no event names. */
const CIRCUMSTANCES = [
  "Put three +1/+1 counters on each creature.",
  "Attach all Equipment you control to target creature you control.",
  "Create three Treasure tokens, three Clue tokens, three Food tokens, and a Blood token.",
  "Gain control of all permanents.",
  "Create a Cursed Role token attached to target creature.",
  "Create a 1/1 white Cleric Rogue Warrior Wizard creature token with haste.",
  "Target creature gains flying until end of turn.",
  "Exile target card from a graveyard.",
  "Target player sacrifices all creatures they control.",
  "Target player discards their hand.",
  "Your life total becomes 1.",
];

function abilityOf(instruction: string): Ability[] {
  const found = defineCard(fromRulesText([STAGEHAND, "Artifact", `{0}: ${instruction}`]));
  if (found.status !== "supported") throw new Error(`The exercise needs "${instruction}" to compile`);
  return found.card.abilities ?? [];
}

const ABILITIES = new Map(
  [...Object.values(CAUSES), CIRCUMSTANCES].flatMap((texts) => texts.map((text) => [text, abilityOf(text)] as const)),
);

const ALL_CAUSES = [...ABILITIES.keys()];

/** With more at random, for what the card needs and does not say. */
export function stagehand(events: readonly EventType[], random: Random): CardDefinition {
  const texts = new Set([
    random.pick(ALL_CAUSES),
    random.pick(CIRCUMSTANCES),
    ...events.flatMap((event) => CAUSES[event] ?? []),
  ]);
  return { name: STAGEHAND, types: ["artifact"], abilities: [...texts].flatMap((text) => ABILITIES.get(text) ?? []) };
}
