import type { Effect, Of, Selector, ZoneName } from "../card/index.ts";
import { gains } from "./parts.ts";

/** The parts of earthbend (CR 701.66a). */

const LAND: Selector = { kind: "result", of: "earthbend" };

export const EARTHBENT: Of<Effect, "modify"> = {
  kind: "modify",
  what: LAND,
  modifications: [
    { kind: "types", types: ["land", "creature"] },
    { kind: "setStats", power: 0, toughness: 0 },
    gains("haste"),
  ],
};

const landIn = (zone: ZoneName): Selector => ({ kind: "all", filter: { zone, among: "eventSubject", token: false } });

export const EARTHBENT_RETURN: Of<Effect, "delay"> = {
  kind: "delay",
  event: { on: "move", subject: LAND, from: "battlefield" },
  effects: [
    {
      kind: "move",
      what: { kind: "union", of: [landIn("graveyard"), landIn("exile")] },
      to: "battlefield",
      tapped: true,
    },
  ],
};
