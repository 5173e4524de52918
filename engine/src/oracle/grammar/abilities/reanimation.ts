import type { Effect } from "../../../card/effect.ts";
import type { Filter } from "../../../card/filter.ts";
import { ENTERS, resultOf, whenIf } from "../../../keywords/parts.ts";
import type { Rules } from "../rules.ts";
import { phrase } from "../rules.ts";

const RAISED = resultOf("move");

const enchantsOnly = (filter: Filter): Effect => ({
  kind: "modify",
  what: "self",
  modifications: [
    { kind: "lose", keywords: ["enchant"] },
    { kind: "gain", abilities: [{ kind: "keyword", keyword: "enchant", filter }] },
  ],
});

/** It may enchant any creature for as long as it takes to attach it, and from then on only that one. */
const raising = (tapped: boolean) =>
  whenIf(
    ENTERS,
    { kind: "isIn", what: "self", zone: "battlefield" },
    enchantsOnly({ types: ["creature"] }),
    { kind: "move", what: "attached", to: "battlefield", ...(tapped && { tapped }) },
    { kind: "attach", what: "self", to: RAISED },
    enchantsOnly({ types: ["creature"], among: "attached" }),
    {
      kind: "delay",
      event: { on: "move", subject: "self", from: "battlefield" },
      effects: [{ kind: "sacrifice", who: { kind: "controllerOf", of: RAISED }, what: RAISED }],
    },
  );

const OPENING =
  "when ~ enters [the battlefield], if it's on the battlefield, it loses “enchant creature card in a graveyard” and gains “enchant creature put onto the battlefield with (~|~source)”";
const CLOSING =
  "under your control and attach ~ to it. when ~ leaves the battlefield, that creature's controller sacrifices it";

/** Auras that bring the card that they enchant onto the battlefield. */
export const reanimation: Rules = {
  ability: [
    phrase(`${OPENING}. return enchanted creature card to the battlefield ${CLOSING}`, raising(false)),
    phrase(`${OPENING}. put enchanted creature card onto the battlefield tapped ${CLOSING}`, raising(true)),
  ],
};
