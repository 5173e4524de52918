import {
  type Answer,
  advance,
  answerLabel,
  CardLibrary,
  type Decision,
  defaultAnswer,
  faultIn,
  type Game,
  gameFromPosition,
  labelOf,
  landDropsLeft,
  Matchup,
  maskedCopy,
  PASS,
  type Position,
  playToEnd,
  Random,
  randomAnswer,
  Step,
} from "stackwise/engine";
import { describe, expect, test } from "vitest";
import { FEATURES, featuresOf, winProbability } from "../eval/index.ts";
import { FollowThrough } from "../follow-through.ts";
import { DEFAULT_WEIGHTS } from "../weights.ts";
import { traitsOf } from "./cards/traits.ts";
import { greedyPlan, playoutAnswer, type RankedAnswer, rankAnswers } from "./index.ts";

const library = new CardLibrary();
type Side = Position["players"][number];

const start = (first: Side, second: Side, rest: Partial<Position> = {}) =>
  gameFromPosition({ turn: 9, players: [first, second], ...rest }, library, { filler: "Wastes" }).game;

/** Plays to the first decision that `wanted` accepts, answering the others by `answer`. */
function reach(game: Game, wanted: (decision: Decision) => boolean, answer = defaultAnswer): [Game, Decision] {
  const found: [Game, Decision][] = [];
  game.chooser = {
    choose(now, decision) {
      if (wanted(decision)) found.push([maskedCopy(now, decision.seat), decision]);
      return answer(now, decision);
    },
  };
  while (found[0] === undefined) advance(game);
  return found[0];
}

/** Seat 0 casts its one card at `target`, and attacks with everything. */
const casting =
  (target?: string) =>
  (game: Game, decision: Decision): Answer => {
    if (decision.seat !== 0) return defaultAnswer(game, decision);
    if (decision.kind === "attack") return decision.attackers.flatMap((id) => [id, 1]);
    if (decision.kind === "pick") return decision.options.filter((id) => labelOf(game, id, { viewer: 0 }) === target);
    const move = decision.kind === "priority" && game.stack.length === 0 ? decision.moves[0] : undefined;
    return move ? [move.object, move.action.index, 0] : defaultAnswer(game, decision);
  };

const rank = ([game, decision]: [Game, Decision], limit = 12) => rankAnswers(game, decision, DEFAULT_WEIGHTS, limit);
const isKind =
  (kind: Decision["kind"], seat = 0) =>
  (decision: Decision) =>
    decision.kind === kind && decision.seat === seat;
const reasonsOf = (ranked: readonly RankedAnswer[]) => ranked.flatMap(({ reasons }) => reasons).join("\n");

function best(asked: [Game, Decision]): string {
  const [game, decision] = asked;
  return answerLabel(game, decision, greedyPlan(game, decision, DEFAULT_WEIGHTS).answer, { viewer: decision.seat });
}

const mainPhase = (first: Side, second: Side = {}) => reach(start(first, second), isKind("priority"));
const response = (first: Side, target: string | undefined, second: Side) =>
  reach(start(first, second), isKind("priority", 1), casting(target));

describe("greedy", () => {
  test("plays the tapped land on a turn that can spare the mana, and the other when it cannot", () => {
    const lands = ["Forest", "Gruul Guildgate"];
    expect(best(mainPhase({ battlefield: ["Forest"], hand: [...lands, "Centaur Courser"] }))).toMatch(/Guildgate/);
    expect(best(mainPhase({ battlefield: ["Forest"], hand: [...lands, "Grizzly Bears"] }))).toMatch(/Forest/);
  });

  test("spends all of its mana rather than cast its largest spell", () => {
    const hand = ["Centaur Courser", "2 Grizzly Bears"];
    expect(best(mainPhase({ battlefield: ["4 Forest"], hand }))).toMatch(/Bears/);
    expect(best(mainPhase({ battlefield: ["3 Forest"], hand }))).toMatch(/Courser/);
  });

  test("holds burn that kills nothing, and goes to the face with burn that wins", () => {
    const mine = { battlefield: ["2 Mountain"], hand: ["Lightning Bolt", "Shock"] };
    expect(rank(mainPhase(mine, { battlefield: ["Wall of Stone"] }))[0]?.answer).toEqual(PASS);
    const [kill] = rank(mainPhase(mine, { life: 5, battlefield: ["Hill Giant"] }));
    expect(kill).toMatchObject({ followUps: [[1]], reasons: ["wins this turn"] });
  });

  test("counts what a permanent does as it enters once: in the card, and not on the battlefield", () => {
    const { table } = start({}, {});
    const [visionary, looter] = ["Elvish Visionary", "Dismissive Pyromancer"].map((name) =>
      traitsOf(table.card(library.get(name))),
    );
    expect(visionary?.impact).toBeGreaterThan(0);
    expect(visionary?.abilities).toBe(0);
    expect(looter?.impact).toBe(0);
    expect(looter?.abilities).toBeGreaterThan(0);
  });

  test("spends the narrower of two counters", () => {
    const caster = { battlefield: ["3 Forest"], hand: ["Centaur Courser"] };
    for (const hand of [
      ["Counterspell", "Essence Scatter"],
      ["Essence Scatter", "Counterspell"],
    ])
      expect(best(response(caster, undefined, { battlefield: ["4 Island"], hand }))).toMatch(/Scatter/);
  });

  test("leaves its mana alone in its own upkeep", () => {
    const game = start(
      { battlefield: ["Mountain"], hand: ["Lightning Bolt"] },
      { battlefield: ["Hill Giant"] },
      { step: "upkeep" },
    );
    expect(rank(reach(game.copy(), isKind("priority")))[0]?.answer).toEqual(PASS);
    expect(
      best(
        reach(
          game,
          () => game.step === Step.Main1 && landDropsLeft(game, 0) === 0,
          (now, decision) =>
            now.step === Step.Main1 ? playoutAnswer(now, decision, new Random(), DEFAULT_WEIGHTS) : PASS,
        ),
      ),
    ).toMatch(/Bolt/);
  });

  test("keeps a blocker home only against a lethal swing back", () => {
    const theirs = { battlefield: [{ card: "Hill Giant", tapped: true }] };
    const attack = (life: number) =>
      rank(reach(start({ life, battlefield: ["Centaur Courser"] }, { ...theirs, life: 12 }), isKind("attack")));
    expect(attack(3)[0]?.answer).toEqual([]);
    expect(attack(20)[0]?.answer).toHaveLength(2);
  });

  test("chump-blocks only when it must, and gangs up for a free kill", () => {
    const block = (attacker: string, mine: Side) =>
      rank(reach(start({ battlefield: [attacker] }, mine), isKind("block", 1), casting()))[0]?.answer;
    expect(block("Craw Wurm", { life: 20, battlefield: ["Wind Drake"] })).toEqual([]);
    expect(block("Craw Wurm", { life: 6, battlefield: ["Wind Drake"] })).toHaveLength(2);
    expect(block("Hill Giant", { battlefield: ["Giant Spider", "Pillarfield Ox"] })).toHaveLength(4);
  });

  test("expects a blocker to take the free kill rather than the trade", () => {
    const game = start({ battlefield: ["Silverbeak Griffin", "Court Cleric"] }, { battlefield: ["Vivien's Jaguar"] });
    const asked = reach(game, isKind("attack"));
    expect(best(asked)).not.toMatch(/Cleric/);
    expect(rank(asked).map(({ answer }) => answer.length)).toContain(4);
  });

  test("lists identical cards once", () => {
    expect(rank(mainPhase({ battlefield: ["2 Forest"], hand: ["3 Grizzly Bears"] }))).toHaveLength(2);
  });
});

describe("the stack helpers", () => {
  const bolt = { battlefield: ["4 Mountain"], hand: ["Lightning Bolt"] };

  test("see a two-for-one in response to an Aura", () => {
    const aura = { battlefield: ["3 Forest", "Centaur Courser", "Grizzly Bears"], hand: ["Oakenform"] };
    expect(rank(response(aura, "Centaur Courser", bolt))[0]?.reasons[0]).toBe(
      "two for one: removes Centaur Courser, and Oakenform with it",
    );
  });

  test("say why removal would not work", () => {
    const theirs = { battlefield: ["Craw Wurm", "Darksteel Sentinel"] };
    expect(reasonsOf(rank(mainPhase(bolt, theirs)))).toMatch(/not enough to kill Craw Wurm/);
    const murder = reasonsOf(rank(mainPhase({ battlefield: ["3 Swamp"], hand: ["Murder"] }, theirs)));
    expect(murder).toMatch(/cannot remove Darksteel Sentinel/);
    expect(murder).toMatch(/removes Craw Wurm/);
  });

  test("spend a trick on a live threat, and not on a harmless spell", () => {
    const mine = (creature: string) => ({ battlefield: ["Forest", creature], hand: ["Giant Growth"] });
    expect(rank(response(bolt, "Hill Giant", mine("Hill Giant")))[0]?.reasons[0]).toBe(
      "saves Hill Giant from Lightning Bolt",
    );
    expect(rank(response(bolt, "Craw Wurm", mine("Craw Wurm")))[0]?.answer).toEqual(PASS);
  });

  test("price a counter by what the spell would do, and know when they can pay", () => {
    const holding = (life: number, card: string) => ({ life, battlefield: ["3 Island"], hand: [card] });
    expect(rank(response(bolt, "player1", holding(20, "Cancel")))[0]?.answer).toEqual(PASS);
    expect(rank(response(bolt, "player1", holding(3, "Cancel")))[0]?.reasons[0]).toMatch(
      /counters Lightning Bolt, worth the game/,
    );
    expect(reasonsOf(rank(response(bolt, "player1", holding(3, "Mana Leak"))))).toMatch(/can pay for Lightning Bolt/);
  });

  test("keep the last counter for a worse spell in plain view", () => {
    const mine = { life: 3, battlefield: ["2 Island", "Giant Spider"], hand: ["Counterspell"] };
    const theirs = { battlefield: ["9 Mountain"], hand: ["Gray Ogre"] };
    expect(best(response(theirs, undefined, mine))).toMatch(/Counterspell/);
    const ranked = rank(response({ ...theirs, graveyard: ["Bump in the Night"] }, undefined, mine));
    expect(ranked[0]?.answer).toEqual(PASS);
    expect(reasonsOf(ranked)).toMatch(/better kept for Bump in the Night/);
  });
});

describe("whole games", () => {
  const spells = [
    "Llanowar Elves",
    "Man-o'-War",
    "Lightning Bolt",
    "Giant Growth",
    "Mana Leak",
    "Blaze",
    "Bonesplitter",
    "Opt",
    "Faithless Looting",
    "Centaur Courser",
    "Boggart Brute",
    "Forked Bolt",
  ];
  const names = [
    ...spells,
    "Forest",
    "Island",
    "Mountain",
    "Taiga",
    "Shivan Reef",
    "Treetop Village",
    "Taiga",
    "Island",
  ];
  const deck = [...names, ...names, ...names].map((name) => library.get(name));
  const matchup = new Matchup([deck, deck]);
  const random = new Random(1);

  function winsOverRandom(choose: (game: Game, decision: Decision) => Answer, games: number): number {
    let wins = 0;
    for (let seed = 0; seed < games; seed++) {
      const game = matchup.deal({ seed, firstPlayer: seed % 2 });
      game.chooser = {
        choose(now, decision) {
          const answer = decision.seat === 0 ? choose(now, decision) : randomAnswer(now, decision, random);
          expect(faultIn(now, decision, answer)).toBeNull();
          return answer;
        },
      };
      playToEnd(game);
      if (game.winner === 0) wins++;
    }
    return wins;
  }

  test("playout beats random, and answers the same with the hidden cards masked", () => {
    const wins = winsOverRandom((game, decision) => {
      const seed = random.next();
      const answer = playoutAnswer(game, decision, new Random(seed), DEFAULT_WEIGHTS);
      expect(playoutAnswer(maskedCopy(game, 0), decision, new Random(seed), DEFAULT_WEIGHTS)).toEqual(answer);
      return answer;
    }, 20);
    expect(wins).toBeGreaterThanOrEqual(17);
  });

  test("greedy beats random, and every ranked answer is legal", () => {
    const move = new FollowThrough();
    const wins = winsOverRandom((game, decision) => {
      const masked = maskedCopy(game, 0);
      for (const { answer, reasons } of rank([masked, decision], 4))
        expect(faultIn(game, decision, answer), reasons.join()).toBeNull();
      return move.next(masked, decision) ?? move.start(decision, greedyPlan(masked, decision, DEFAULT_WEIGHTS));
    }, 12);
    expect(wins).toBeGreaterThanOrEqual(11);
  });
});

describe("the evaluator", () => {
  const chance = (first: Side, second: Side) => winProbability(start(first, second), 0, DEFAULT_WEIGHTS);

  test("likes life, evasion and castable cards", () => {
    expect(chance({ life: 20 }, { life: 8 })).toBeGreaterThan(chance({}, {}));
    expect(chance({ battlefield: ["Wind Drake"] }, {})).toBeGreaterThan(chance({ battlefield: ["Grizzly Bears"] }, {}));
    const holding = (land: string) => chance({ battlefield: [`2 ${land}`], hand: ["Grizzly Bears"] }, {});
    expect(holding("Forest")).toBeGreaterThan(holding("Island"));
  });

  test("sees a player who lives on below 0 life as one at 1", () => {
    const atLife = (life: number) => chance({ life }, { battlefield: ["Grizzly Bears"] });
    expect(atLife(-200)).toBe(atLife(1));
    expect(atLife(1)).toBeLessThan(atLife(20));
  });

  test("gives each feature under its name, and chances that add up to one", () => {
    const game = start({ life: 5, battlefield: ["Air Elemental", "7 Island"] }, { battlefield: ["Grizzly Bears"] });
    const features = new Float64Array(2 * FEATURES.length);
    expect(featuresOf(game, features)).toBe(0);
    const named = Object.fromEntries(
      FEATURES.map((name, index) => [name, features[index] - features[index + FEATURES.length]]),
    );
    expect(named).toMatchObject({
      toMove: 1,
      life: -15,
      power: 2,
      evasivePower: 4,
      earlyMana: 5,
      lateMana: 2,
      emptyLibrary: 0,
    });
    expect(winProbability(game, 0, DEFAULT_WEIGHTS) + winProbability(game, 1, DEFAULT_WEIGHTS)).toBeCloseTo(1);
  });
});
