import type { Effect, Of } from "../../../card/index.ts";
import { IT } from "../../link/surface.ts";
import { phrase, type Rules, synonym, table, wording } from "../rules.ts";
import { forEach } from "./amounts.ts";

type Modify = Of<Effect, "modify">;

const changesRules = ({ modifications }: Modify) =>
  modifications?.every(({ kind }) =>
    ["rule", "cantBeBlockedBy", "extraLands", "extraBlocks", "cantCast"].includes(kind),
  );

function pumpForEach({ pump, count, duration }: { pump: Record<string, unknown>; count: never; duration: unknown }) {
  const scaled = forEach("power", "toughness").read({ value: pump, count });
  return scaled && { kind: "modify", modifications: [scaled], duration };
}

function keepTypes({ modifications, ...effect }: Modify) {
  const kept = modifications.map((change) => {
    if (change.kind !== "types") return change;
    const { replace: _, ...added } = change;
    return added;
  });
  return { ...effect, modifications: kept };
}

const STILL = "(it's still a|they're still) (land|lands|artifact|enchantment|planeswalker)";

/** Continuous effects that a resolution starts. */
export const lasting: Rules = {
  duration: [
    ...table({
      "(until end of turn|this turn)": "endOfTurn",
      "(until end of combat|this combat)": "endOfCombat",
      "until your next turn": "yourNextTurn",
      "until the end of your next turn": "endOfYourNextTurn",
    }),
    phrase("for as long as {condition:conditions}", { kind: "while" }),
  ],
  deed: [
    wording("{modifications:changes+} this turn", { kind: "modify", duration: "endOfTurn" }, { printIf: changesRules }),
    phrase("{modifications:changes+} [{duration:duration}]", { kind: "modify" }),
    synonym(
      `{modifications:changes+} [{duration:duration}] (. ${STILL}|that's still a land)`,
      { kind: "modify" },
      { read: keepTypes },
    ),
    synonym("{pump:pump+} {duration:duration} for each {count:counted}", undefined, { read: pumpForEach }),
    synonym("can't be blocked this turn except by {modifications.0.filter.not:permanent}", {
      kind: "modify",
      duration: "endOfTurn",
      modifications: [{ kind: "cantBeBlockedBy" }],
    }),
    synonym("can attack this turn as though (it|they) didn't have defender", {
      kind: "modify",
      duration: "endOfTurn",
      modifications: [{ kind: "rule", rule: "attacksDespiteDefender" }],
    }),
    synonym(
      "(attack(s)<modifications.0.rule=mustAttack>|block(s)<modifications.0.rule=mustBlock>|must be blocked<modifications.0.rule=mustBeBlocked>) this turn if able",
      { kind: "modify", duration: "endOfTurn", modifications: [{ kind: "rule" }] },
    ),
  ],
  plainInstruction: [
    phrase("[you] gain control of {what:things} [{duration:duration}]", {
      kind: "modify",
      modifications: [{ kind: "control" }],
    }),
    phrase("{modifications.0.to:player} gains control of {what:things} [{duration:duration}]", {
      kind: "modify",
      modifications: [{ kind: "control" }],
    }),
    phrase("{what:player!} {modifications:playerChanges+} [{duration:duration}]", { kind: "modify" }),
    synonym("all creatures able to block {what:object} this turn do so", {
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
      modifications: [{ kind: "pump", power: { kind: "stat", stat: "power", of: IT }, toughness: 0 }],
    }),
  ],
  compound: [phrase("{0:permission} {0.duration:duration}"), synonym("{0.duration:duration}, {0:permission}")],
  permission: [
    phrase(
      "you may (play|cast<modifications.0.spellsOnly>) {what:playable} [without paying (its|their) mana (cost|costs)<modifications.0.free>]",
      { kind: "modify", modifications: [{ kind: "mayPlay" }] },
    ),
  ],
  playable: [phrase("{object}"), phrase("{objects}"), phrase("{playableClass}")],
  playableClass: [
    phrase("{filter:card} from {filter:pile}", { kind: "all" }),
    synonym("lands from {filter:pile}", { kind: "all", filter: { types: ["land"] } }),
    synonym("{filter:spell} from {filter:pile}", { kind: "all" }),
    synonym("lands and cast spells from {filter:pile}", { kind: "all" }),
  ],
};
