import { fromRulesText, type TextCard } from "stackwise/engine";

/** A mechanic that is refused, with an invented card that has it and a twin that differs only in not having it. */
export interface Exclusion {
  mechanic: string;
  blocker: string;
  refused: TextCard;
  twin: TextCard;
}

const card = (typeLine: string, text: string, ...stats: string[]) =>
  fromRulesText(["Example {X}{U}", typeLine, ...text.split("\n"), ...stats]);
const spell = (text: string) => card("Sorcery", text);
const creature = (text: string) => card("Creature — Wizard", text, "2/2");

export const EXCLUSIONS: Exclusion[] = [
  {
    mechanic: "Mutate",
    blocker: "A permanent is one card, and cannot be a pile of them",
    refused: creature("Mutate {U}"),
    twin: creature("Dash {U}"),
  },
  {
    mechanic: "Melding",
    blocker: "The same, for two cards with one face. A half that does not do the melding is supported",
    refused: creature("{T}: Exile this creature and a creature named Other Half, then meld them into Whole."),
    twin: creature("{T}: Exile this creature and a creature named Other Half."),
  },
  {
    mechanic: "Cipher",
    blocker: "An exiled card cannot be encoded on a creature",
    refused: spell("Draw a card.\nCipher"),
    twin: spell("Draw a card.\nRebound"),
  },
  {
    mechanic: "Epic and paradigm",
    blocker: "A resolved spell cannot be copied on later turns",
    refused: spell("Draw a card.\nEpic"),
    twin: spell("Draw a card.\nStorm"),
  },
  {
    mechanic: "Permanents that become Auras, such as Licids",
    blocker: "What may be enchanted is settled by the printed card, and no effect can be ended by a payment",
    refused: creature("{T}: This creature becomes an Aura enchantment with enchant creature."),
    twin: creature("{T}: This creature becomes an enchantment."),
  },
  {
    mechanic: "Changing text",
    blocker: "Cards are compiled, so a game has no words to replace",
    refused: spell("Change the text of target permanent by replacing all instances of one color word with another."),
    twin: spell("Target permanent becomes the color of your choice."),
  },
  {
    mechanic: "Controlling another player",
    blocker: "A decision, and what may be seen while making it, belong to one seat",
    refused: spell("You control target player during that player's next turn."),
    twin: spell("Target player skips their next turn."),
  },
  {
    mechanic: "Flagbearers",
    blocker: "Targets are chosen one at a time, and nothing can be required of them together",
    refused: creature(
      "While an opponent is choosing targets as part of casting a spell they control, that player must choose at least one Flagbearer on the battlefield if able.",
    ),
    twin: creature("Flagbearers you control have hexproof."),
  },
  {
    mechanic: "Exchanging control of a spell",
    blocker: "A spell keeps its controller",
    refused: spell("Exchange control of target noncreature spell and target creature."),
    twin: spell("Exchange control of target artifact and target creature."),
  },
  {
    mechanic: "The order of a graveyard",
    blocker: "Players are not asked to order the cards that go there together",
    refused: spell("Return the top creature card of your graveyard to your hand."),
    twin: spell("Return target creature card from your graveyard to your hand."),
  },
  {
    mechanic: "Choosing a number",
    blocker: "Only words, players and objects can be noted for later",
    refused: spell("Choose a number. Destroy all creatures with mana value equal to the chosen number."),
    twin: spell("Choose odd or even. Destroy all creatures with mana value of the chosen quality."),
  },
  {
    mechanic: "Voting for objects",
    blocker: "Votes are counted only for words",
    refused: spell("Starting with you, each player votes for a creature. Exile each creature with the most votes."),
    twin: spell(
      "Starting with you, each player votes for rest or study. For each rest vote, you gain 1 life. For each study vote, draw a card.",
    ),
  },
  {
    mechanic: "Restarting the game, and subgames",
    blocker: "A game is dealt once",
    refused: spell("Restart the game."),
    twin: spell("End the turn."),
  },
  {
    mechanic: "Rad counters",
    blocker: "The rule that comes with them is not built",
    refused: spell("Target player gets two rad counters."),
    twin: spell("Target player gets two poison counters."),
  },
  {
    mechanic: "Attractions, stickers and tickets",
    blocker: "A player brings one deck, and nothing beside it",
    refused: creature("When this creature enters, open an Attraction."),
    twin: creature("When this creature enters, venture into the dungeon."),
  },
  {
    mechanic: "Ante, and abilities that work in a draft",
    blocker: "They act on what happens before or after the game",
    refused: creature("Draft this card face up."),
    twin: creature("A deck can have any number of cards named Example."),
  },
];
