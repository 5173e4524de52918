import { isTree, pick } from "../../syntax/tree.ts";
import { DYING } from "../common.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const AGAIN = { kind: "static", modifications: [{ kind: "triggersAgain" }] } as const;
const TRIGGERS_AGAIN = "(that ability|it) triggers a additional time";

const suppress = ({
  subject,
  causes,
  affects = "players",
}: {
  subject: unknown;
  causes: object[];
  affects?: unknown;
}) => ({
  kind: "static",
  affects,
  modifications: causes.map((cause) => ({ kind: "noTriggers", event: { ...cause, subject } })),
});

const repeatFor = ({ affects, subject, causes }: { affects: unknown; subject: unknown; causes: object[] }) => ({
  kind: "static",
  affects,
  modifications: causes.map((cause) => ({
    kind: "triggersAgain",
    event: { ...cause, ...(subject ? { subject } : {}) },
  })),
});

/** Abilities that trigger an additional time, or not at all. */
export const triggering: Rules = {
  static: [
    synonym(`if a [triggered] ability of {affects:triggerSource} triggers, ${TRIGGERS_AGAIN}`, AGAIN as never),
    synonym(
      `if ({subject:eventObject} {causes:causes}|{causes:playerCauses}) causes a triggered ability of {affects:triggerSource} to trigger, ${TRIGGERS_AGAIN}`,
      undefined,
      { read: repeatFor },
    ),
    synonym(
      "{subject.filter:permanent} {causes:causes} don't cause abilities [of {affects:pluralSubject}] to trigger <subject.kind=all>",
      undefined,
      {
        read: suppress,
      },
    ),
  ],
  modifier: [
    phrase("have/has their/its abilities trigger a additional time [whenever {event:event}]", {
      kind: "triggersAgain",
    }),
    phrase("have/has none of their/its abilities trigger whenever {event:event}", { kind: "noTriggers" }),
  ],
  playerModifier: [phrase("see(s) nothing trigger whenever {event:event}", { kind: "noTriggers" })],
  triggerSource: [synonym("{eventObject}", undefined, { only: (what) => !isTree(pick(what, ["of", "0"])) })],
  causes: [synonym("{0:cause} [or {1:cause}]")],
  cause: [
    synonym("entering [the battlefield]", { on: "enter" }),
    synonym("dying", DYING),
    synonym("leaving the battlefield", { on: "move", from: "battlefield" }),
    synonym("attacking", { on: "attack" }),
    synonym("dealing combat damage to a player", { on: "damage", combat: true, other: "players" }),
  ],
  playerCauses: [
    synonym("a player drawing a card", [{ on: "draw", player: "players" }]),
    synonym("you casting or copying {eventSpell}", undefined, {
      read: (subject) => ["cast", "copy"].map((on) => ({ on, player: "you", subject })),
    }),
  ],
};
