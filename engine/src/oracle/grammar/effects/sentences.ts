import type { Effect } from "../../../card/index.ts";
import { SAME_SUBJECT } from "../../link/surface.ts";
import { kindOf } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym, wording } from "../rules.ts";

const lasts = (effect: Effect) => effect.kind === "modify" || effect.kind === "replace";

/** In "A gains flying and B gets -1/-1 until end of turn", the duration may or may not be A's too. */
const durationsAreClear = (effects: unknown) =>
  Array.isArray(effects) &&
  !effects.some(
    (effect, index) => lasts(effect) && !effect.duration && effects.slice(index).some((later) => later.duration),
  );

function shareDuration({ duration, effects }: { duration: unknown; effects: Effect[] }) {
  const fits = effects.every((effect) => lasts(effect) && !("duration" in effect));
  return fits ? effects.map((effect) => ({ ...effect, duration })) : undefined;
}

const shareSubject = (field: string) => ({
  read: ({ subject, effects }: { subject: unknown; effects: Effect[] }) =>
    effects.map((effect, index) => ({ [field]: index === 0 ? subject : SAME_SUBJECT, ...effect })),
});

const NEEDS_SUBJECT = ["gainLife", "loseLife", "win", "lose", "emblem", "skipNext"];

const THEN = ", then|, and|and|then|, and then|and then";

/** No card gives +1/+1 for good, so in "A gets +1/+1 and B gets -1/-1 until end of turn" both last that long. */
const pumpsTogether = ({ effects, duration }: { duration: unknown; effects: Effect[] }) =>
  effects.every((effect) => effect.kind === "modify" && effect.modifications.every(({ kind }) => kind === "pump"))
    ? shareDuration({ effects, duration })
    : undefined;

/** How instructions are put together into sentences. */
export const sentences: Rules = {
  sentences: [list("sentence", ".", { between: ".", joined: "shortest" })],
  sentence: [phrase("[then] {body}")],
  body: [phrase("{clauses}")],
  clauses: [
    phrase("{clauseList}", undefined, { only: durationsAreClear }),
    synonym("{duration:duration}, {effects:clauseList}", undefined, { read: shareDuration }),
    synonym("{effects.0:instruction} and {effects.1:instruction} {duration:duration}", undefined, {
      read: pumpsTogether,
    }),
  ],
  clauseList: [list("clause", THEN, { between: ", [then]|and", joined: "longest" })],
  clause: [phrase("{0:instruction}"), phrase("{compound}")],
  compound: [
    synonym("{subject:player!} {effects:actionSeries+}", undefined, {
      ...shareSubject("who"),
      only: (effects: Effect[]) => effects.length > 1,
    }),
    synonym("{subject:subject!} {effects:deeds+}", undefined, { ...shareSubject("what"), only: durationsAreClear }),
  ],
  actionSeries: [list("action", THEN, { between: ", [then]" })],
  deeds: [list("deed", THEN, { between: ", [then]", min: 2 })],
  instruction: [phrase("{plainInstruction}")],
  plainInstruction: [
    wording("you {action}", undefined, { printIf: (effect) => NEEDS_SUBJECT.includes(kindOf(effect) ?? "") }),
    phrase("{action}"),
    phrase("{who:player!} {action}"),
    phrase("you and {who.of.1:player} each {action}", { who: { kind: "union", of: ["you"] } }),
    phrase("{command}"),
    phrase("{what:subject!} {deed}"),
    synonym("{what:subject!} also {deed}"),
    synonym("{who:player!} also {action}"),
    synonym("(you|also) {command}"),
    synonym("have {what:things} {deed}"),
    synonym("have {what:subjects} {deed}"),
    synonym("have {who:anyPlayer} {action}"),
  ],
};
