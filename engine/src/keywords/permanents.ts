import type { Meanings } from "./meanings.ts";

export const permanentKeywords = {
  /** CR 702.6a. */
  equip: ({ cost }) => [
    {
      kind: "activated",
      cost,
      sorcerySpeed: true,
      effects: [
        {
          kind: "attach",
          what: "self",
          to: { kind: "target", id: 0, filter: { types: ["creature"], controller: "you" } },
        },
      ],
    },
  ],
  /** CR 702.21a. */
  ward: ({ cost }) => [
    {
      kind: "triggered",
      events: [{ on: "target", subject: "self", player: "opponents" }],
      effects: [{ kind: "unless", who: "eventPlayer", cost, effects: [{ kind: "counter", what: "eventOther" }] }],
    },
  ],
  /** CR 702.108a. */
  prowess: () => [
    {
      kind: "triggered",
      events: [
        { on: "cast", player: "you", subject: { kind: "all", filter: { zone: "stack", notTypes: ["creature"] } } },
      ],
      effects: [
        {
          kind: "modify",
          what: "self",
          modifications: [{ kind: "pump", power: 1, toughness: 1 }],
          duration: "endOfTurn",
        },
      ],
    },
  ],
} satisfies Partial<Meanings>;
