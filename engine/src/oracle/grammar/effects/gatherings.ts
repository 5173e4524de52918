import type { Selector } from "../../../card/index.ts";
import { reference, SAME_SUBJECT } from "../../link/surface.ts";
import { MISMATCH, merge, type Tree } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

function inOnePlace({ members, filter, anyOrAll }: { members: Tree[]; filter: Tree; anyOrAll?: true }) {
  const optional = anyOrAll && { upTo: true, count: 1 };
  const of = members.map((member) => merge(member, { filter, ...(member.kind === "choose" && optional) }));
  return of.includes(MISMATCH) ? undefined : ({ kind: "union", of } as Selector);
}

/** Ways to name the cards and players of an instruction together, or again. */
export const gatherings: Rules = {
  things: [
    synonym("{members:unplacedList} {filter:place}", undefined, { read: inOnePlace }),
    synonym("{members:unplacedOptions} {filter:place} <anyOrAll>", undefined, { read: inOnePlace }),
  ],
  unplacedList: [list("unplaced", "and", { min: 2 })],
  unplacedOptions: [list("unplaced", "and-or", { min: 2 })],
  unplaced: [
    synonym("[up to one<upTo><count=1>] target {id:position} @one {filter:card+}", { kind: "target" }),
    synonym("{cardChoice}"),
  ],
  objects: [synonym("those cards from (your|their) graveyard", reference("objects", { noun: "card" }))],
  manner: [phrase("of (a opponent's<by=opponents>|your<by=you>) choice")],
  /** The subject of an instruction, beyond what `player` and `players` give. */
  agent: [synonym("a opponent", "opponents"), synonym("each of those players", SAME_SUBJECT)],
  agents: [synonym("those players [each]", SAME_SUBJECT)],
  compound: [
    synonym("{0.who:player} @one {0:action+} and gains control of {1.what:object}", [
      {},
      { kind: "modify", modifications: [{ kind: "control", to: SAME_SUBJECT }] },
    ] as never),
  ],
  plainInstruction: [
    synonym("{who:agent!} {action}"),
    synonym(
      "(a opponent<modifications.0.to=opponents> gains|have {modifications.0.to:player} gain) control of {what:things} [{duration:duration}]",
      {
        kind: "modify",
        modifications: [{ kind: "control" }],
      },
    ),
    synonym("those players sacrifice those permanents", {
      kind: "sacrifice",
      who: "players",
      what: reference("objects", { noun: "permanent" }),
    }),
  ],
};
