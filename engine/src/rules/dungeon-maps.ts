import type { Face } from "../card/card.ts";
import type { Effect } from "../card/effect.ts";
import type { Modification } from "../card/modification.ts";
import type { Selector } from "../card/selector.ts";
import type { CardType } from "../card/vocabulary.ts";
import { create, creatureToken, DISCARD, gains, may, put, resultOf, target, tutor, when } from "../keywords/parts.ts";
import { TREASURE } from "../keywords/tokens.ts";

/** A room's name, the rooms that its arrows lead to, counted from 1, and what it does. */
export type DungeonRoom = readonly [name: string, exits: readonly number[], ...effects: Effect[]];

export interface Dungeon {
  readonly rooms: readonly DungeonRoom[];
  /** A room's ability waits for the event of a Saga's chapter, with the room's number. */
  readonly face: Face;
}

const dungeon = (name: string, ...rooms: DungeonRoom[]): Dungeon => ({
  rooms,
  face: {
    name,
    types: [],
    abilities: rooms.map(([, , ...effects], index) =>
      when({ on: "chapter", subject: "self", level: index + 1 }, ...effects),
    ),
  },
});

const A_CREATURE = target({ types: ["creature"] });
const scry = (amount: number): Effect => ({ kind: "scry", amount });
const draw = (amount: number): Effect => ({ kind: "draw", amount });
const sacrifice = (...types: CardType[]): Effect => ({
  kind: "sacrifice",
  what: { kind: "choose", filter: { types } },
});
const untilYourNextTurn = (what: Selector, modification: Modification): Effect => ({
  kind: "modify",
  what,
  modifications: [modification],
  duration: "yourNextTurn",
});
const eachLosesTwoUnless = (action: Effect): Effect => ({
  kind: "forEach",
  of: "players",
  effects: [
    {
      kind: "unless",
      who: "each",
      cost: { actions: [action] },
      effects: [{ kind: "loseLife", who: "each", amount: 2 }],
    },
  ],
});

export const TOMB_OF_ANNIHILATION = dungeon(
  "Tomb of Annihilation",
  ["Trapped Entry", [2, 4], { kind: "loseLife", who: "players", amount: 1 }],
  ["Veils of Fear", [3], eachLosesTwoUnless(DISCARD)],
  ["Sandfall Cell", [5], eachLosesTwoUnless(sacrifice("artifact", "creature", "land"))],
  ["Oubliette", [5], DISCARD, sacrifice("creature"), sacrifice("artifact"), sacrifice("land")],
  [
    "Cradle of the Death God",
    [],
    create({
      ...creatureToken(4, 4, ["black"], "God", "Horror"),
      name: "The Atropal",
      supertypes: ["legendary"],
      abilities: gains("deathtouch").abilities,
    }),
  ],
);

/** Those that "venture into the dungeon" may begin. */
export const DUNGEONS: readonly Dungeon[] = [
  dungeon(
    "Lost Mine of Phandelver",
    ["Cave Entrance", [2, 3], scry(1)],
    ["Goblin Lair", [4, 5], create(creatureToken(1, 1, ["red"], "Goblin"))],
    ["Mine Tunnels", [5, 6], create(TREASURE)],
    ["Storeroom", [7], put(1, "+1/+1", A_CREATURE)],
    ["Dark Pool", [7], { kind: "loseLife", who: "opponents", amount: 1 }, { kind: "gainLife", amount: 1 }],
    ["Fungi Cavern", [7], untilYourNextTurn(A_CREATURE, { kind: "pump", power: -4, toughness: 0 })],
    ["Temple of Dumathoin", [], draw(1)],
  ),
  dungeon(
    "Dungeon of the Mad Mage",
    ["Yawning Portal", [2], { kind: "gainLife", amount: 1 }],
    ["Dungeon Level", [3, 4], scry(1)],
    ["Goblin Bazaar", [5], create(TREASURE)],
    ["Twisted Caverns", [5], untilYourNextTurn(A_CREATURE, { kind: "rule", rule: "cantAttack" })],
    ["Lost Level", [6, 7], scry(2)],
    [
      "Runestone Caverns",
      [8],
      { kind: "exile", what: { kind: "top", count: 2 } },
      { kind: "modify", what: resultOf("exile"), modifications: [{ kind: "mayPlay" }] },
    ],
    ["Muiral's Graveyard", [8], create(creatureToken(1, 1, ["black"], "Skeleton"), 2)],
    ["Deep Mines", [9], scry(3)],
    [
      "Mad Wizard's Lair",
      [],
      draw(3),
      { kind: "reveal", what: resultOf("draw") },
      may({ kind: "cast", free: true, what: { kind: "choose", filter: { zone: "hand", among: resultOf("reveal") } } }),
    ],
  ),
  TOMB_OF_ANNIHILATION,
];

export const UNDERCITY = dungeon(
  "Undercity",
  ["Secret Entrance", [2, 3], ...tutor({ supertypes: ["basic"], types: ["land"] })],
  ["Forge", [4, 5], put(2, "+1/+1", A_CREATURE)],
  ["Lost Well", [5, 6], scry(2)],
  ["Trap!", [7], { kind: "loseLife", who: { kind: "target", id: 0, players: "players" }, amount: 5 }],
  ["Arena", [7, 8], untilYourNextTurn(A_CREATURE, { kind: "rule", rule: "mustAttack" })],
  ["Stash", [8], create(TREASURE)],
  ["Archives", [9], draw(1)],
  ["Catacombs", [9], create({ ...creatureToken(4, 1, ["black"], "Skeleton"), abilities: gains("menace").abilities })],
  [
    "Throne of the Dead Three",
    [],
    { kind: "reveal", what: { kind: "top", count: 10 } },
    {
      kind: "move",
      what: { kind: "choose", filter: { zone: "library", types: ["creature"], among: resultOf("reveal") } },
      to: "battlefield",
      withCounters: { counter: "+1/+1", amount: 3 },
    },
    untilYourNextTurn(resultOf("move"), gains("hexproof")),
    { kind: "shuffle" },
  ],
);
