import type { Effect, Selector } from "../../../card/index.ts";
import { again } from "../../link/mentions.ts";
import { reference, SAME_SUBJECT } from "../../link/surface.ts";
import { kindOf, pick, rewrite, same, type Tree } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const isSeveral = (what: unknown) =>
  kindOf(what) === "all" || pick(what, ["to"]) === "objects" || Number(pick(what, ["count"])) > 1;

const own = (stat: string, what: unknown) => ({
  kind: "stat",
  stat,
  of: isSeveral(what) ? "each" : reference("object", { possessive: true }),
});

/** CR 701.10b. */
export const doubled = ({ what, both, duration }: Tree) => ({
  kind: "modify",
  what,
  modifications: [
    { kind: "pump", power: own("power", what), toughness: both ? own("toughness", what) : 0, doubles: true },
  ],
  duration,
});

function doublingWords(effect: Tree) {
  const { what, duration } = effect;
  const of = pick(effect, ["modifications", "0", "power", "of"]);
  const isOwn =
    what !== undefined && (of === "each" || kindOf(of) === "reference" || same(of, again(what as Selector)));
  const words = { what, duration, ...(pick(effect, ["modifications", "0", "toughness"]) !== 0 && { both: true }) };
  const linked = rewrite(doubled(words).modifications, (part) => (kindOf(part) === "reference" ? of : undefined));
  return isOwn && effect.kind === "modify" && same(linked, effect.modifications) ? [words] : [];
}

const eitherPump = ({ what, first, second, duration }: Tree) => ({
  kind: "oneOf",
  options: [first, second].map((pump, index) => [
    {
      kind: "modify",
      what: index === 0 ? what : SAME_SUBJECT,
      modifications: [{ kind: "pump", ...(pump as Tree) }],
      duration,
    },
  ]),
});

const isSingle = { only: ([first]: Effect[]) => first && kindOf("what" in first ? first.what : undefined) !== "all" };

/** Rarer changes to power and toughness, and clauses in which one object both changes and deals damage. */
export const stats: Rules = {
  plainInstruction: [
    phrase(
      "double (the power [and toughness<both>] of {what:things}|{what:its} power and toughness<both>) {duration:duration}",
      undefined,
      { read: doubled, write: doublingWords },
    ),
    synonym("{what:object} gets {first:statChange} or {second:statChange} {duration:duration}", undefined, {
      read: eitherPump,
    }),
    synonym("switch the power and toughness of {what:things} {duration:duration}", {
      kind: "modify",
      modifications: [{ kind: "switchStats" }],
    }),
  ],
  statChange: [synonym("{power:signed} / {toughness:signed}")],
  compound: [
    synonym(
      "{0.what:object} @one {0:deed+} and deals {1:damage}",
      [{}, { source: SAME_SUBJECT, kind: "damage" }] as never,
      isSingle,
    ),
    synonym("{0.source:object} deals {0:damage} and @one {1:deed+}", [
      { kind: "damage" },
      { what: SAME_SUBJECT },
    ] as never),
  ],
};
