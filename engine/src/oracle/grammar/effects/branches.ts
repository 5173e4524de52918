import type { Effect, Of } from "../../../card/index.ts";
import { compares } from "../../../keywords/parts.ts";
import { kindOf, ownParts, pick, same, says } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym, wording } from "../rules.ts";

type If = Of<Effect, "if">;

const firstTarget = (effects: unknown) =>
  Math.min(...ownParts(effects, (part) => kindOf(part) === "target").map((target) => Number(pick(target, ["id"]))));

const declaresTarget = (part: "effects" | "otherwise") => ({
  printIf: ([effect]: [If]) => says(effect[part], "target"),
});

/** Linking checks that the two branches are alike, and fills in what the second leaves unsaid. */
const INSTEAD = [{ kind: "if", instead: true } as unknown as If];

/** "A and B. If C, B2 instead" varies only the one instruction that is like B2. */
function insteadOfPart({ usual, condition, effects }: { usual: Effect[]; condition: unknown; effects: Effect[] }) {
  const [variant, another] = effects;
  if (!variant || another || usual.length < 2) return undefined;
  const sameKind = usual.filter(({ kind }) => kind === variant.kind);
  const [replaced, rival] =
    sameKind.length > 1 ? sameKind.filter((one) => same(pick(one, ["to"]), pick(variant, ["to"]))) : sameKind;
  // The condition is then tested sooner than it is written.
  if (!replaced || rival || (replaced !== usual.at(-1) && says(condition, "reference"))) return undefined;
  return usual.map((one) => (one === replaced ? { ...INSTEAD[0], otherwise: [one], condition, effects } : one));
}

/** The division is announced with the targets, so there is one instruction, whose amount depends on X (CR 601.2d). */
const dividesTwiceIf = ({ to, least }: { to: unknown; least: number }) => [
  {
    kind: "damage",
    to,
    divided: true,
    amount: {
      kind: "either",
      condition: compares("x", "atLeast", least),
      yes: { kind: "product", of: [2, "x"] },
      no: "x",
    },
  },
];

/** "Otherwise" and "instead". */
export const branches: Rules = {
  sentence: [
    phrase(
      "~ deals X damage divided as you choose among {to:recipient}. if X is {least:digits} or more, ~ deals twice X damage divided as you choose among them instead",
      undefined,
      {
        read: dividesTwiceIf,
        write(effects: Effect[]) {
          const words = {
            to: pick(effects, ["0", "to"]),
            least: pick(effects, ["0", "amount", "condition", "to"]) as number,
          };
          return words.least && same(dividesTwiceIf(words), effects) ? [words] : [];
        },
      },
    ),

    phrase("[then] if {0.condition:conditions}, {0.effects:body}. otherwise, {0.otherwise:body}", [{ kind: "if" }], {
      printIf: ([effect]: [If]) => firstTarget(effect.effects) <= firstTarget(effect.otherwise),
    }),
    synonym(
      "{0.otherwise:body}. if {0.condition:conditions}, (instead {0.effects:body}|{0.effects:body} instead)",
      INSTEAD,
    ),
    synonym("{0.otherwise:body}. {0.effects:body} instead if {0.condition:conditions}", INSTEAD),
    synonym(
      "{usual:clauses}. (if {condition:conditions}, (instead {effects:clause}|{effects:clause} instead)|{effects:clause} instead if {condition:conditions})",
      undefined,
      { read: insteadOfPart },
    ),
    synonym("{0.effects:clause} if {0.condition:conditions}. otherwise, {0.otherwise:body}", [{ kind: "if" }]),
    wording(
      "{0.otherwise:body}. if {0.condition:conditions}, {0.effects:body} instead",
      [{ kind: "if" }],
      declaresTarget("otherwise"),
    ),
  ],
};
