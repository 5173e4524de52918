import { PERMANENT_TYPES, YOUR_TURN } from "../common.ts";

import { afterwards, FLASH, PLAY_OR_CAST, SPELLS, terms, YOUR_SPELLS } from "../effects/permissions.ts";
import type { Rules } from "../rules.ts";
import { phrase } from "../rules.ts";

const STATIC = { kind: "static", modifications: [{ kind: "mayPlay" }] } as const;
const TOP = { kind: "static", affects: { kind: "top", count: 1, of: "you" } } as const;
const LANDS = { kind: "mayPlay", filter: { types: ["land"] } };
const DISCARD_LAND = {
  actions: [{ kind: "discard", what: { kind: "choose", filter: { types: ["land"], zone: "hand" } } }],
};

/** Static abilities that let cards be played from other zones, or at other times. */
export const standingPermissions: Rules = {
  static: [
    phrase(
      `you may ${PLAY_OR_CAST} {affects:playableClass} ${terms("modifications.0.")} ${afterwards("modifications.0.")}`,
      STATIC,
    ),
    phrase("you may play the top card of your library", { ...TOP, ...STATIC }),
    phrase("{affects:subject!} have/has retrace", {
      kind: "static",
      modifications: [{ ...SPELLS, cost: DISCARD_LAND }],
    }),
    phrase(
      "{affects:subject!} have/has flashback. the flashback cost is equal to (its|that card's|the card's) mana cost",
      { kind: "static", modifications: [{ ...SPELLS, as: "flashback" }] },
    ),
    phrase(
      "{affects:subject!} have/has escape. the escape cost is equal to the card's mana cost plus {modifications.0.cost:payment}",
      { kind: "static", modifications: [{ ...SPELLS, as: "escape" }] },
    ),
    phrase("you may play lands from the top of your library", { ...TOP, modifications: [LANDS] }),
    phrase(
      `you may cast {modifications.0.filter:spellKinds} from the top of your library ${terms("modifications.0.")} ${afterwards("modifications.0.")}`,
      {
        ...TOP,
        modifications: [SPELLS],
      },
    ),
    phrase(
      `you may play lands and cast {modifications.1.filter:spellKinds} from the top of your library ${afterwards("modifications.1.")}`,
      {
        ...TOP,
        modifications: [LANDS, SPELLS],
      },
    ),
    phrase("you may cast {affects.filter:spellKinds} as though they had flash", {
      kind: "static",
      affects: YOUR_SPELLS,
      modifications: FLASH,
    }),
    phrase("any player may cast {affects.filter:spellKinds} as though they had flash", {
      kind: "static",
      affects: { kind: "all", filter: { zone: "stack" } },
      modifications: FLASH,
    }),
    phrase(
      "you may activate ((its|his|her) loyalty abilities|loyalty abilities of ~) [on any player's turn] any time you could cast a instant",
      {
        kind: "static",
        affects: "self",
        modifications: [{ kind: "asThoughFlash", activating: "loyalty" }],
      },
    ),
    phrase("you may activate equip abilities any time you could cast a instant", {
      kind: "static",
      affects: { kind: "all", filter: { controller: "you" } },
      modifications: [{ kind: "asThoughFlash", activating: "equip" }],
    }),
    phrase("you may look at the top card of your library any time", {
      kind: "static",
      affects: "you",
      modifications: [{ kind: "showTopCard" }],
    }),
    phrase(
      "(play with the top card of your library<affects=you>|players play with the top card of their libraries<affects=players>) revealed",
      {
        kind: "static",
        modifications: [{ kind: "showTopCard", revealed: true }],
      },
    ),
  ],
  ability: [
    phrase(
      "during each of your turns, you may play a land and cast a permanent spell of each permanent type from your graveyard",
      {
        kind: "static",
        affects: { kind: "all", filter: { zone: "graveyard", controller: "you" } },
        modifications: PERMANENT_TYPES.map((type) => ({
          kind: "mayPlay",
          once: true,
          filter: { types: [type] },
          ...(type !== "land" && { spellsOnly: true }),
        })),
        condition: YOUR_TURN,
      } as never,
    ),
    phrase("you may cast ~ from your graveyard using its {modifications.0.using:usableFromGraveyard} ability", {
      kind: "static",
      affects: "self",
      zone: "graveyard",
      modifications: [{ kind: "mayPlay" }],
    }),
    phrase(
      `once during each of your turns, you may ${PLAY_OR_CAST} a @one {affects.filter:castableCards+} ${terms("modifications.0.")} ${afterwards("modifications.0.")}`,
      {
        kind: "static",
        affects: { kind: "all" },
        modifications: [{ kind: "mayPlay", once: true }],
        condition: YOUR_TURN,
      },
    ),
  ],
};
