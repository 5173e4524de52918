import { phrase, type Rules, synonym } from "../rules.ts";

const UNPREVENTABLE = { kind: "unpreventable" } as const;
const NO_COUNTERS = { kind: "noCounters" } as const;

/** Changes to the rules that stop prevention, counters, hexproof and entering. */
export const prohibitions: Rules = {
  modifier: [
    phrase("can't have counters put on them/it", NO_COUNTERS),
    phrase("can be the targets/target of spells and abilities you control as though they/it didn't have hexproof", {
      kind: "ignoreHexproof",
    }),
  ],
  modifiers: [
    phrase(
      "lose(s) all (land<0.types.0=land>|creature<0.types.0=creature>) types [and abilities<1.kind=loseAllAbilities>]",
      [{ kind: "loseTypes", onlySubtypes: true }],
    ),
  ],
  trait: [synonym("they gain {0.abilities:grantedAbilities}", [{ kind: "gain" }])],
  replacement: [phrase("{uncastEntry}")],
  uncastEntry: [
    phrase("if {event.subject:eventObject} would enter [the battlefield] and it wasn't cast, exile it instead", {
      event: { on: "enter", notFrom: "stack" },
      change: { kind: "destination", to: "exile" },
    }),
  ],
  playerModifier: [phrase("can't get counters", NO_COUNTERS)],
  subjects: [phrase("your opponents and {of.1:pluralSubject}", { kind: "union", of: ["opponents"] })],
  plainInstruction: [
    phrase("{duration:duration}, {replacement:uncastEntry}", { kind: "replace" }),
    phrase("damage can't be prevented {duration:duration}", {
      kind: "modify",
      what: "players",
      modifications: [UNPREVENTABLE],
    }),
  ],
  static: [
    phrase("[combat<modifications.0.combat>] damage can't be prevented", {
      kind: "static",
      affects: "players",
      modifications: [UNPREVENTABLE],
    }),
    phrase("~ can't be countered and the damage can't be prevented", {
      kind: "static",
      affects: "self",
      modifications: [{ kind: "rule", rule: "cantBeCountered" }, UNPREVENTABLE],
    }),
    phrase("[combat<modifications.0.combat>] damage that would be dealt by {affects:subject!} can't be prevented", {
      kind: "static",
      modifications: [UNPREVENTABLE],
    }),
  ],
};
