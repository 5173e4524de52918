import type { Effect, Quantity, Selector } from "../../../card/index.ts";
import { SAME_SUBJECT, THAT_PLAYER } from "../../link/surface.ts";
import { isTree, kindOf, ownParts, pick, rewrite, same, says, type Tree } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym, wording } from "../rules.ts";
import { forEach } from "./amounts.ts";

const MULTIPLIED = ["createToken", "draw", "mill", "gainLife", "loseLife", "damage", "putCounters"];

const byThatPlayer = (effects: Effect[]) =>
  effects.map((effect, index) => ({ who: index === 0 ? THAT_PLAYER : SAME_SUBJECT, ...effect }));

function eachPlayerWho({
  condition,
  actions,
  lastOnlyIf,
  ...loop
}: {
  condition?: unknown;
  actions: Effect[];
  lastOnlyIf?: unknown;
}) {
  const steps = byThatPlayer(actions);
  const effects = lastOnlyIf
    ? [...steps.slice(0, -1), { kind: "if", effects: steps.slice(-1), condition: lastOnlyIf }]
    : steps;
  return [{ kind: "forEach", ...loop, effects: condition ? [{ kind: "if", condition, effects }] : effects }];
}

const withPlayer = <T>(part: T, player: Selector): T =>
  rewrite(part, (inner, key) => (key === "abilities" ? inner : same(inner, THAT_PLAYER) ? player : undefined));

/** A target for each player is declared once for each side: a game has two players. */
function targetsForEach({ of, effects }: { of: Selector; effects: Effect[] }) {
  const [target, another] = ownParts(effects, (part) => kindOf(part) === "target") as Tree[];
  if (!target || another || !same(pick(target, ["filter", "controller"]), THAT_PLAYER)) return undefined;
  if (of === "opponents") return withPlayer(effects, of);
  const sides = [withPlayer(target, "you"), { ...withPlayer(target, "opponents"), id: Number(target.id) + 0.5 }];
  const both = rewrite(effects, (part) => (part === target ? { kind: "union", of: sides } : undefined));
  return effects.length === 1 && !says(both, "reference") ? both : undefined;
}

/** Tokens are then made together, and damage is dealt at once. */
function multiplied([effect, another]: Effect[], count: Quantity) {
  if (!effect || another || says(effect, "choose") || says(effect, "target")) return undefined;
  return MULTIPLIED.includes(effect.kind) ? forEach("amount").read({ value: effect, count }) : undefined;
}

/** Words that point back may mean the member in hand, so they need a class to go through. */
function forEachCounted({ count, effects }: { count: Quantity; effects: Effect[] }) {
  if (!says(effects, "reference")) return [multiplied(effects, count) ?? { kind: "repeat", times: count, effects }];
  if (!isTree(count)) return undefined;
  if (count.kind === "size") return [{ kind: "forEach", of: count.of, effects }];
  return count.kind === "count" && !count.distinct && !count.filter.among
    ? [{ kind: "forEach", of: { kind: "all", filter: count.filter }, effects }]
    : undefined;
}

const moreTimes = ({ effects, more }: { effects: Effect[]; more: Quantity }) => [
  { kind: "repeat", times: typeof more === "number" ? more + 1 : { kind: "sum", of: [more, 1] }, effects },
];

/** Anything after "repeat this process" would be done once, at the end, and not in each round. */
const endsWithRepeat = ([loop]: { effects?: Effect[] }[]) =>
  says(loop?.effects?.at(-1), "again") && !says(loop?.effects?.slice(0, -1), "again");

/** Doing something for each of several, or several times. */
export const loops: Rules = {
  body: [
    phrase("for each {0.of:playerSort} [who {0.only:whoDid}], {0.effects:body}", [{ kind: "forEach" }], {
      only: (effects) => !says(effects, "target"),
    }),
    synonym("for each {of:playerSort}, {effects:body}", undefined, { read: targetsForEach }),
    synonym("for each {count:counted}, {effects:body}", undefined, { read: forEachCounted }),
    wording("for each {0.times:counted}, {0.effects:body}", [{ kind: "repeat" }], {
      printIf: (effects) => !says(pick(effects, ["0", "effects"]), "result"),
    }),
    wording("for each {0.of.filter:eachNoun}, {0.effects:body}", [{ kind: "forEach", of: { kind: "all" } }]),
    wording("for each {count:counted}, {effects:body}", undefined, {
      write: ([loop, another]: Effect[]) =>
        loop?.kind === "forEach" && !another && kindOf(loop.of) === "those"
          ? [{ count: { kind: "size", of: loop.of }, effects: loop.effects }]
          : [],
    }),
    phrase("for each of {0.of:objects}, {0.effects:body}", [{ kind: "forEach" }]),
    synonym(
      "each {of:playerSort} who ({only:whoDid}|{condition:whoIs}) @one {actions:actionSeries+} [if {lastOnlyIf:conditions}]",
      undefined,
      {
        read: eachPlayerWho,
      },
    ),
    synonym("if a player is dealt damage this way, {0.effects:body}", [
      { kind: "forEach", of: "players", only: "damaged" },
    ]),
    phrase("do this {0.times:quantity} times: {0.effects:body}", [{ kind: "repeat" }]),
  ],
  compound: [
    // With one opponent, all that the opponents did is what that one did.
    synonym(
      "each opponent who didn't {0.condition.condition.what.of:triggeringVerb} a @one {0.condition.condition.filter:doneTo+} this way {0.effects.0:action+}",
      [
        {
          kind: "if",
          condition: { kind: "not", condition: { kind: "is", what: { kind: "result", byOpponents: true } } },
          effects: [{ who: "opponents" }],
        },
      ] as never,
    ),
    synonym("each {of:playerSort} who {only:whoDid} @one {actions.0:action+}", undefined, { read: eachPlayerWho }),
  ],
  whoDid: [
    phrase("(does|did|searched their library this way|(discarded a card|sacrificed a permanent) this way)", "did"),
    phrase("(doesn't|didn't|can't)", "didNot"),
    phrase("was dealt damage this way", "damaged"),
  ],
  condition: [
    phrase(
      "{value.on:somePlayer!} have/has {soMany} {value.counter:counterKind} counters",
      { kind: "compare", value: { kind: "counters" } },
      { only: (condition) => !says(condition, "players") },
    ),
  ],
  whoIs: [
    synonym("controls {filter:aPermanent}", { kind: "exists", filter: { controller: THAT_PLAYER } }),
    synonym("(doesn't control {condition.filter:aPermanent}|controls no {condition.filter:permanent})", {
      kind: "not",
      condition: { kind: "exists", filter: { controller: THAT_PLAYER } },
    }),
    synonym("controls {soMany} {value.filter:permanent}", {
      kind: "compare",
      value: { kind: "count", filter: { controller: THAT_PLAYER } },
    }),
    synonym("has {soMany} {value.counter:counterKind} counters", {
      kind: "compare",
      value: { kind: "counters", on: THAT_PLAYER },
    }),
  ],
  sentence: [
    // Where one player's step needs what their own last step found, each takes all of the steps in turn.
    synonym("[then] each {of:playerSort} @one {actions:actionSeries+} [if {lastOnlyIf:conditions}]", undefined, {
      read: (fields: { actions: Effect[] }) => (fields.actions.length > 1 ? eachPlayerWho(fields) : undefined),
    }),
  ],
  command: [phrase("repeat this process", { kind: "again" })],
  plainInstruction: [synonym("repeat this process any number of times", { kind: "again" })],
  effects: [
    phrase("{0.effects:sentences}", [{ kind: "repeat" }], { only: endsWithRepeat }),
    synonym("{effects:sentences}. [then] repeat this process (once<more=1>|{more:number} more times)", undefined, {
      read: moreTimes,
    }),
    synonym("repeat the following process {0.times:number} times. {0.effects:sentences}", [{ kind: "repeat" }]),
  ],
  instruction: [
    synonym("take a extra turn after this one for each {times:counted}", {
      kind: "repeat",
      effects: [{ kind: "extraTurn" }],
    }),
    synonym("{effects.0.what:object} explores (twice<times=2>|{times:number} times)", {
      kind: "repeat",
      effects: [{ kind: "explore" }],
    }),
    synonym("take {times:cardinal} extra turns after this one", { kind: "repeat", effects: [{ kind: "extraTurn" }] }),

    synonym(
      "{effects.0:order} (twice<times=2>|{times:number} times)",
      { kind: "repeat" },
      {
        only: (effect: { effects: Effect[] }) =>
          ["proliferate", "amass", "createToken"].includes(effect.effects[0]?.kind ?? ""),
      },
    ),
  ],
};
