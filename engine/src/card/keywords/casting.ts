import * as z from "zod";
import { cost } from "../cost.ts";
import { ability, filter, list, manaSymbols, optional } from "../node.ts";
import { keyword } from "./shape.ts";

const amount = z.int().min(0);

/** These change how a card is cast, which the engine reads from the printed card: they cannot be granted. */
const waysToCast = [
  keyword(
    [
      "convoke",
      "delve",
      "improvise",
      "undaunted",
      "retrace",
      "jump-start",
      "aftermath",
      "fuse",
      "bargain",
      "assist",
      "conspire",
    ],
    {},
  ),
  keyword(
    [
      "flashback",
      "kicker",
      "multikicker",
      "entwine",
      "madness",
      "morph",
      "megamorph",
      "disguise",
      "buyback",
      "replicate",
      "escalate",
      "evoke",
      "dash",
      "blitz",
      "warp",
      "escape",
      "disturb",
      "harmonize",
      "mayhem",
      "foretell",
      "overload",
      "miracle",
      "surge",
      "spectacle",
      "freerunning",
      "prowl",
      "bestow",
      "emerge",
      "sneak",
      "web-slinging",
    ],
    { cost },
  ),
  keyword(["impending", "awaken"], { amount, cost }),
  keyword(["casualty", "teamwork"], { amount }),
  keyword(["affinity"], { filter }),
  /** With the spell's instructions as they are without the words in square brackets. */
  keyword(["cleave"], { cost, abilities: list(ability) }),
  keyword(["splice"], { filter, cost }),
  keyword(["prototype"], { mana: manaSymbols, power: z.int(), toughness: z.int() }),
  keyword(["gift"], { gift: z.enum(["card", "Food", "Treasure", "Fish", "Octopus", "extra turn"]) }),
] as const;

export const PRINTED_ONLY: ReadonlySet<unknown> = new Set(waysToCast.flatMap(({ shape }) => shape.keyword.options));

export const castingKeywords = [
  ...waysToCast,
  keyword(["storm", "gravestorm", "cascade", "rebound", "sunburst", "demonstrate"], {}),
  keyword(["cycling", "plot", "ninjutsu", "unearth", "scavenge", "transmute", "recover"], { cost }),
  keyword(["typecycling"], { filter, cost }),
  keyword(["reinforce"], { amount: z.union([amount, z.literal("x")]), cost }),
  /** With no amount and cost, it was granted to a card already in exile. */
  keyword(["suspend"], { amount: optional(amount), cost: optional(cost) }),
  keyword(["dredge", "ripple"], { amount }),
] as const;
