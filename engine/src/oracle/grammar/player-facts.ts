import type { Condition, Filter, Selector } from "../../card/index.ts";
import { isTree, kindOf, ownParts, pick, rewrite, same, says, type Tree } from "../syntax/tree.ts";
import { phrase, type Rules, synonym } from "./rules.ts";

/** Stands for the subject of a fact, until the sentence says who that is. */
const WHO = "thePlayer" as Selector;

const ITS_CONTROLLER = { kind: "controllerOf", of: "candidate" };
const THEIRS = { kind: "exists", filter: { controller: WHO } } as const;
const NONE_OF_THEIRS = { kind: "not", condition: THEIRS } as const;
const COUNT = { kind: "compare", value: { kind: "count", filter: { controller: WHO } } } as const;
const LIFE = { kind: "compare", value: { kind: "stat", stat: "life", of: WHO } } as const;

const about = (fact: unknown, who: unknown) => rewrite(fact, (part) => (part === WHO ? who : undefined)) as Condition;

/** The players of whom a fact holds. A fact with a candidate of its own cannot be asked so. */
const thoseWho = ({ of, fact }: { of: Selector; fact: Condition }) =>
  says(fact, "candidate") ? undefined : { kind: "those", of, where: about(fact, "candidate") };

/** The fact, for each way to read a part of it as its subject. */
function subjectsOf(condition: unknown): { who: unknown; fact: unknown }[] {
  const named = ownParts(condition, isTree).flatMap((part) =>
    ["controller", "of", "on", "player"].flatMap((key) => (part as Tree)[key] ?? []),
  );
  return named
    .slice(0, 4)
    .map((who) => ({ who, fact: rewrite(condition, (part) => (same(part, who) ? WHO : undefined)) }));
}

/** "Each player has 5 or less life" is not a fact about the players' total. */
const ofOnePlayer = {
  read: ({ who, fact }: { who: unknown; fact: Condition }) => (who === "players" ? undefined : about(fact, who)),
  write: (condition: unknown) => subjectsOf(condition).filter(({ who }) => who !== "players"),
};

const ofEachPlayer = {
  read: thoseWho,
  write: (those: Tree) =>
    kindOf(those) === "those" && those.where && !those.filter
      ? [{ of: those.of, fact: rewrite(those.where, (part) => (part === "candidate" ? WHO : undefined)) }]
      : [],
};

function comparedCounts({ filter, is, other }: { filter: Filter; is: string; other: Selector }) {
  const count = (controller: Selector) => ({ kind: "count", filter: { ...filter, controller } });
  return { kind: "compare", value: count(WHO), is, to: count(other) };
}

const outnumbers = {
  read: comparedCounts,
  write(fact: Tree) {
    const { controller: other, ...filter } = (pick(fact, ["to", "filter"]) ?? {}) as Filter;
    const words = other && { filter, is: fact.is as string, other };
    return words && same(comparedCounts(words), fact) ? [words] : [];
  },
};

const THAN = "(more<is=greaterThan>|(fewer|less)<is=lessThan>)";

/** What a player controls or has, after any subject: "you", "a player", "each opponent who". */
export const playerFacts: Rules = {
  condition: [
    phrase("{who:somePlayer!} {fact:playerFact+}", undefined, ofOnePlayer),
    synonym("(a|any) player controls {filter:aPermanent}", { kind: "exists" }),
    synonym("your opponents {playerFact}", undefined, { read: (fact) => about(fact, "opponents") }),
    synonym("no opponent @one {playerFact}", undefined, {
      read: (fact) => ({ kind: "not", condition: about(fact, "opponents") }),
    }),
    phrase("(a|any) {value.of:playerOfWhom}", { kind: "compare", value: { kind: "size" }, is: "atLeast", to: 1 }),
    synonym("your library has no cards in it", {
      kind: "not",
      condition: { kind: "exists", filter: { zone: "library", controller: "you" } },
    }),
    synonym("a {zone:pileName} has {soMany} cards in it", undefined, {
      read: ({ zone, ...comparison }: Tree) => ({
        kind: "compare",
        value: {
          kind: "size",
          of: thoseWho({
            of: "players",
            fact: {
              ...comparison,
              kind: "compare",
              value: { kind: "count", filter: { zone, controller: WHO } },
            } as Condition,
          }),
        },
        is: "atLeast",
        to: 1,
      }),
    }),
    synonym(
      "your life total is at least {to.of.1:digits} greater than your starting life total",
      about({ ...LIFE, is: "atLeast", to: { kind: "sum", of: [{ kind: "startingLife" }] } }, "you"),
    ),
  ],
  playerOfWhom: [phrase("player<of=players> @one {fact:playerFact+}", undefined, ofEachPlayer)],
  playersWho: [
    phrase(
      "(players/player<of=players>|opponents/opponent<of=opponents>) who {fact:playerFact+}",
      undefined,
      ofEachPlayer,
    ),
  ],
  player: [phrase("each @one {playersWho}")],
  tally: [phrase("{of:playersWho+}", { kind: "size" })],

  playerFact: [
    phrase("control(s) {filter:aPermanent}", THEIRS),
    phrase("control(s) no {condition.filter:permanent}", NONE_OF_THEIRS),
    synonym("don't/doesn't control {condition.filter:aPermanent}", NONE_OF_THEIRS),
    phrase(
      "control(s) {soMany} {value.filter:permanent} [with different (names<value.distinct=names>|powers<value.distinct=powers>)]",
      COUNT,
    ),
    synonym("control(s) exactly one<is=exactly><to=1> @one {value.filter:permanent+}", COUNT),
    phrase("control(s) {of.0.filter:aPermanent} (or<kind=or>|and<kind=and>) {of.1.filter:aPermanent}", {
      of: [THEIRS, THEIRS],
    }),
    phrase("have/has {soMany} {value.filter:ownCards}", COUNT),
    phrase("have/has no {condition.filter:ownCards}", NONE_OF_THEIRS),
    phrase("have/has a @one {filter:ownCards+}", THEIRS),
    phrase("have/has {soMany} life", LIFE),
    synonym("have/has at least {to.of.1:digits} life more than (your|their) starting life total", {
      ...LIFE,
      is: "atLeast",
      to: { kind: "sum", of: [{ kind: "startingLife" }] },
    }),
    phrase("have/has {soMany} {value.counter:counterKind} counters", {
      kind: "compare",
      value: { kind: "counters", on: WHO },
    }),
    phrase(`have/has ${THAN} life than {to.of:rival}`, { ...LIFE, to: { kind: "stat", stat: "life" } }),
    synonym("have/has the most life or (are|is) tied for most life", {
      ...LIFE,
      is: "atLeast",
      to: { kind: "stat", stat: "life", of: "players", take: "greatest" },
    }),
    phrase(`control(s) ${THAN} {filter:permanent} than {other:rival} [do|does]`, undefined, outnumbers),
    phrase(
      `have/has ${THAN} cards in (hand|their hand) <filter.zone=hand> than {other:rival} [do|does]`,
      undefined,
      outnumbers,
    ),
    phrase("(gained<event.on=gainLife>|lost<event.on=loseLife>) life this turn", {
      kind: "happened",
      event: { player: WHO },
    }),
    phrase("(gained<value.event.on=gainLife>|lost<value.event.on=loseLife>) {soMany} life this turn", {
      kind: "compare",
      value: { kind: "events", event: { player: WHO }, sum: true },
    }),
    phrase("were/was dealt {event:damageBy} this turn", { kind: "happened", event: { on: "damage", other: WHO } }),
    synonym("control(s) the creature with the greatest power or tied for the greatest power", {
      kind: "exists",
      filter: {
        controller: WHO,
        types: ["creature"],
        power: {
          is: "atLeast",
          value: {
            kind: "stat",
            stat: "power",
            of: { kind: "all", filter: { types: ["creature"] } },
            take: "greatest",
          },
        },
      },
    }),
    synonym("are/is poisoned", {
      kind: "compare",
      value: { kind: "counters", counter: "poison", on: WHO },
      is: "atLeast",
      to: 1,
    }),
    synonym("own(s) a card in exile", { kind: "exists", filter: { zone: "exile", owner: WHO } }),
  ],
  ownCards: [phrase("{card} in (hand<zone=hand>|(your|their) {zone:pileName})")],
  rival: [phrase("{somePlayer!}", undefined, { only: (who) => who !== "players" })],
  qualifier: [
    synonym("whose controller @one {where:playerFact+}", undefined, {
      read: ({ where }: Tree) => (says(where, "candidate") ? undefined : { where: about(where, ITS_CONTROLLER) }),
    }),
  ],
};
