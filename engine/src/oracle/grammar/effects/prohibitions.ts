import { phrase, type Rules } from "../rules.ts";

const UNPREVENTABLE = { kind: "unpreventable" } as const;
const NO_COUNTERS = { kind: "noCounters" } as const;

/** Changes to the rules that stop prevention, counters and hexproof. */
export const prohibitions: Rules = {
  modifier: [
    phrase("can't have counters put on them/it", NO_COUNTERS),
    phrase("can be the targets/target of spells and abilities you control as though they/it didn't have hexproof", {
      kind: "ignoreHexproof",
    }),
  ],
  playerModifier: [phrase("can't get counters", NO_COUNTERS)],
  subjects: [phrase("your opponents and {of.1:pluralSubject}", { kind: "union", of: ["opponents"] })],
  plainInstruction: [
    phrase("damage can't be prevented {duration:duration}", {
      kind: "modify",
      what: "players",
      modifications: [UNPREVENTABLE],
    }),
  ],
  static: [
    phrase("damage can't be prevented", { kind: "static", affects: "players", modifications: [UNPREVENTABLE] }),
    phrase("~ can't be countered and the damage can't be prevented", {
      kind: "static",
      affects: "self",
      modifications: [{ kind: "rule", rule: "cantBeCountered" }, UNPREVENTABLE],
    }),
    phrase("damage that would be dealt by {affects:subject!} can't be prevented", {
      kind: "static",
      modifications: [UNPREVENTABLE],
    }),
  ],
};
