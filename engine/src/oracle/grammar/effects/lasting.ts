import type { Effect, Of } from "../../../card/index.ts";
import { IT } from "../../link/surface.ts";

import { keepingTypes, STILL } from "../abilities/types.ts";
import { phrase, type Rules, synonym, table, wording } from "../rules.ts";
import { forEach } from "./amounts.ts";

type Modify = Of<Effect, "modify">;

const changesRules = ({ modifications }: Modify) =>
  modifications?.every(({ kind }) => ["rule", "cantBeBlockedBy", "cantCast", "cant"].includes(kind));

function pumpForEach({ pump, count, duration }: { pump: Record<string, unknown>; count: never; duration: unknown }) {
  const scaled = forEach("power", "toughness").read({ value: pump, count });
  return scaled && { kind: "modify", modifications: [scaled], duration };
}

const keepTypes = (effect: Modify) =>
  effect.modifications.some(({ kind }) => kind === "types")
    ? { ...effect, modifications: keepingTypes(effect.modifications) }
    : undefined;

const THIS_TURN = { kind: "modify", duration: "endOfTurn" } as const;

/** Continuous effects that a resolution starts. */
export const lasting: Rules = {
  duration: [
    ...table({
      "(until end of turn|this turn)": "endOfTurn",
      "(until end of combat|this combat)": "endOfCombat",
      "until your next turn": "yourNextTurn",
      "until the end of your next turn": "endOfYourNextTurn",
      "until your next upkeep": "yourNextUpkeep",
      "until your next end step": "yourNextEndStep",
    }),
    phrase("for as long as {condition:conditions}", { kind: "while" }),
    synonym("until ~ leaves the battlefield", {
      kind: "while",
      condition: { kind: "exists", filter: { among: "self" } },
    }),
  ],
  deed: [
    wording("can block a additional creature this turn", {
      ...THIS_TURN,
      modifications: [{ kind: "extraBlocks", amount: 1 }],
    }),
    wording("{modifications:changes+} this turn", THIS_TURN, { printIf: changesRules }),
    phrase("{modifications:changes+} [{duration:duration}]", { kind: "modify" }),
    synonym(
      `{modifications:changes+} [{duration:duration}] (. ${STILL}|that's still a land)`,
      { kind: "modify" },
      { read: keepTypes },
    ),
    synonym("{modifications:changes+} for the rest of the game", { kind: "modify" }),
    synonym("{pump:pump+} {duration:duration} for each {count:counted}", undefined, { read: pumpForEach }),
    synonym("can't be blocked this turn except by {modifications.0.filter.not:permanent}", {
      ...THIS_TURN,
      modifications: [{ kind: "cantBeBlockedBy" }],
    }),
    synonym("can attack this turn as though (it|they) didn't have defender", {
      ...THIS_TURN,
      modifications: [{ kind: "rule", rule: "attacksDespiteDefender" }],
    }),
    synonym(
      "(attack(s)<modifications.0.rule=mustAttack>|block(s)<modifications.0.rule=mustBlock>|must be blocked<modifications.0.rule=mustBeBlocked>) this turn if able",
      { ...THIS_TURN, modifications: [{ kind: "rule" }] },
    ),
  ],
  plainInstruction: [
    wording("you may play a additional land this turn", {
      ...THIS_TURN,
      what: "you",
      modifications: [{ kind: "extraLands", amount: 1 }],
    }),
    phrase("[you] gain control of {what:things} [{duration:duration}]", {
      kind: "modify",
      modifications: [{ kind: "control" }],
    }),
    phrase("{modifications.0.to:player} gains control of {what:things} [{duration:duration}]", {
      kind: "modify",
      modifications: [{ kind: "control" }],
    }),
    phrase("{what:player!} {modifications:playerChanges+} [{duration:duration}]", { kind: "modify" }),
    synonym("{what:player!} {modifications:playerChanges+} for the rest of the game", { kind: "modify" }),
    synonym("{what.filter:permanent} don't untap during your next untap step", {
      kind: "modify",
      what: { kind: "all", filter: { controller: "you" } },
      modifications: [{ kind: "rule", rule: "doesntUntap" }],
      duration: "yourNextUpkeep",
    }),
    phrase("all creatures able to block {what:object} this turn do so", {
      kind: "modify",
      modifications: [{ kind: "rule", rule: "mustBeBlockedByAll" }],
      duration: "endOfTurn",
    }),
    synonym("switch {what:its} power and toughness {duration:duration}", {
      kind: "modify",
      modifications: [{ kind: "switchStats" }],
    }),
    synonym("double {what:its} power {duration:duration}", {
      kind: "modify",
      modifications: [{ kind: "pump", power: { kind: "stat", stat: "power", of: IT }, toughness: 0, doubles: true }],
    }),
    synonym("your life total can't change", {
      kind: "modify",
      what: "you",
      modifications: [{ kind: "rule", rule: "lifeCantChange" }],
    }),
  ],
  clause: [phrase("{0:counteredSource}")],
  counteredSource: [
    phrase("if a ability of a @one {what.filter:permanent+} is countered this way, that permanent {deed}", {
      what: { kind: "all", filter: { among: { kind: "result", of: "counteredSource" } } },
    } as never),
  ],

  quality: [
    phrase("each of your opponents", { controller: "opponents" }),
    phrase("the chosen player", { controller: "chosenPlayer" }),
    synonym("{types.0:typeNoun} and from {types.1:typeNoun}"),
  ],
  subject: [
    synonym("a @one {filter:permanent+} dealt damage this way", {
      kind: "those",
      of: { kind: "result", of: "damaged" },
    }),
  ],
};
