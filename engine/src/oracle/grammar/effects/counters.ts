import { IT, SAME_SUBJECT } from "../../link/surface.ts";
import { kindOf, type Tree } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

/** The bearer is named once. One that is chosen would be chosen anew for each kind. */
const onOneBearer = ({ kinds, on }: { kinds: Tree[]; on: unknown }) =>
  kindOf(on) === "choose"
    ? undefined
    : kinds.map((kind, index) => ({ ...kind, on: index === 0 ? on : SAME_SUBJECT, kind: "putCounters" }));

function eitherKind(fields: { kinds: Tree[]; on: unknown }) {
  const options = onOneBearer(fields)?.map((effect) => [effect]);
  return options && { kind: "oneOf", options };
}

const andGets = ({ who, actions, gained }: { who: unknown; actions: Tree[]; gained: Tree }) => [
  ...actions.map((action, index) => ({ who: index === 0 ? who : SAME_SUBJECT, ...action })),
  { on: SAME_SUBJECT, ...gained, kind: "putCounters" },
];

const SOME = "(all|any number of<upTo>|[up to<upTo>] {howMany!}) [{counter:counterKind}] counters/counter";

/** Putting, removing, moving and doubling counters. */
export const counters: Rules = {
  action: [
    phrase("put(s) {counters} on {on:counterBearer}", { kind: "putCounters" }),
    synonym("put(s) a number of {counter:counterKind} counters on {on:things} equal to {amount:quantity}", {
      kind: "putCounters",
    }),
    synonym("put(s) a number of {counter:counterKind} counters equal to {amount:quantity} on {on:things}", {
      kind: "putCounters",
    }),
    synonym("put(s) {counter:counterKind} counters on {on:things} equal to {amount:quantity}", { kind: "putCounters" }),
    synonym("put(s) another {counter:counterKind} counter on {on:things}", { kind: "putCounters", amount: 1 }),
  ],
  command: [
    synonym("remove (those counters|all of them|them)", { kind: "thoseCounters" } as never),
    synonym("create {amount:number} of those tokens", { kind: "thoseTokens" } as never),
    phrase("distribute {counters} among {on:objects}", { kind: "putCounters", divided: true }),
    phrase(`remove ${SOME} from {from:counterBearer}`, { kind: "removeCounters" }),
    phrase(`move ${SOME} from {from:counterBearer} onto {to:oneBearer}`, { kind: "moveCounters" }),
    phrase("put {from:its} counters on {to:things}", { kind: "matchCounters" }),
    synonym("put those counters on {to:things}", { kind: "matchCounters", from: IT }),
    phrase("double the number of ({counter:counterKind} counters|each kind of counter) on {on:counterBearer}", {
      kind: "doubleCounters",
    }),
    synonym("put [your choice of] {kinds:counterOptions} on {on:things}", undefined, { read: eitherKind }),
  ],
  counterBearer: [phrase("{object}"), phrase("each of {objects}"), phrase("{things}")],
  oneBearer: [
    phrase("{object}", undefined, { only: (what) => kindOf(what) !== "all" }),
    synonym("a second target {id:position} {filter:noun}", { kind: "target", filter: { other: true } }),
  ],
  compound: [
    synonym("put {kinds:counterKinds} on {on:things}", undefined, { read: onOneBearer }),
    synonym("put {placings}"),
    synonym("{who:player!} {actions:actionList+} [,] and get(s) {gained:gained}", undefined, { read: andGets }),
  ],
  actionList: [list("action", ",", { between: "," })],
  gained: [synonym("{counters}"), synonym("{amount:energy}", { counter: "energy" })],
  counterKinds: [list("counters", "and", { min: 2 })],
  counterOptions: [
    list("counters", "or", { min: 2 }),
    synonym("a {counterWords} counter", undefined, {
      read: (kinds: string[]) => kinds.map((counter) => ({ amount: 1, counter })),
    }),
  ],
  counterWords: [list("counterKind", "or", { min: 2 })],
  placings: [list("placing", "and", { min: 2 })],
  placing: [synonym("{counters} on {on:counterBearer}", { kind: "putCounters" })],
  plainInstruction: [phrase("{from:player!} lose(s) all [{counter:counterKind}] counters", { kind: "removeCounters" })],
};
