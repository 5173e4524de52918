import type { Ability } from "../card/ability.ts";
import type { Face } from "../card/card.ts";
import type { Condition } from "../card/condition.ts";
import type { Effect } from "../card/effect.ts";
import type { Selector } from "../card/selector.ts";
import type { Meanings } from "./meanings.ts";
import {
  asLongAs,
  asSorcery,
  becomes,
  create,
  creatureToken,
  ENTERS,
  put,
  resultOf,
  statOf,
  target,
  thisTurn,
  when,
  YOUR_CREATURES,
} from "./parts.ts";

const attachTo = (to: Selector): Effect => ({ kind: "attach", what: "self", to });

const bringsItsWielder = (token: Face) => (): Ability[] => [
  when(ENTERS, create(token), attachTo(resultOf("createToken"))),
];

const IS_ATTACHED: Condition = { kind: "exists", filter: { types: ["creature"], among: "attached" } };

/** Equipment, Vehicles, Mounts and Spacecraft. */
export const artifactKeywords = {
  /** CR 702.6a, 702.6c. */
  equip: ({ cost, filter, costChange, perTurn }) => [
    { ...asSorcery(cost, attachTo(target({ ...YOUR_CREATURES, ...filter }))), keyword: "equip", costChange, perTurn },
  ],
  /** CR 702.92a, 702.163a, 702.182a. */
  "living weapon": bringsItsWielder(creatureToken(0, 0, ["black"], "Phyrexian", "Germ")),
  "for Mirrodin!": bringsItsWielder(creatureToken(2, 2, ["red"], "Rebel")),
  "job select": bringsItsWielder(creatureToken(1, 1, [], "Hero")),
  /** CR 702.151a-b. */
  reconfigure: ({ cost }) => [
    asSorcery(cost, attachTo(target({ ...YOUR_CREATURES, other: true }))),
    { ...asSorcery(cost, { kind: "unattach", what: "self" }), condition: IS_ATTACHED },
    asLongAs(IS_ATTACHED, { kind: "loseTypes", types: ["creature"] }),
  ],
  /** CR 702.167a. */
  craft: ({ mana, filter, count, orMore }) => [
    asSorcery(
      {
        mana,
        actions: [
          {
            kind: "exileMaterials",
            what: { kind: "choose", filter: { ...filter, controller: "you", other: true }, count },
            ...(orMore && { orMore }),
          },
          { kind: "exile", what: "self" },
        ],
      },
      { kind: "move", what: "self", to: "battlefield", toOwner: true, transformed: true },
    ),
  ],
  /** CR 702.162a. */
  "More Than Meets the Eye": ({ cost }) => [
    { kind: "alternativeCost", name: "converted", cost, becomes: "transformed" },
  ],
  /** CR 702.161a. */
  "living metal": () => [asLongAs({ kind: "turnOf", who: "you" }, { kind: "types", types: ["artifact", "creature"] })],
  /** CR 702.122a. */
  crew: ({ amount }) => [
    {
      kind: "activated",
      cost: { actions: [{ kind: "crew", amount }] },
      effects: [thisTurn("self", { kind: "types", types: ["artifact", "creature"] })],
    },
  ],
  /** CR 702.171a. */
  saddle: ({ amount }) => [asSorcery({ actions: [{ kind: "crew", amount, saddle: true }] }, becomes("saddled"))],
  /** CR 702.184a. */
  station: () => [
    asSorcery(
      {
        actions: [{ kind: "tap", what: { kind: "choose", filter: { ...YOUR_CREATURES, other: true, tapped: false } } }],
      },
      put(statOf("power", resultOf("tap")), "charge"),
    ),
  ],
} satisfies Partial<Meanings>;
