import { DEFAULT_WEIGHTS, decide, Pool, parseAgent, searchWork, type Weights } from "stackwise/ai";
import { advance, type Game, Random, randomAnswer, Stage } from "stackwise/engine";
import { whole } from "../app/src/format.ts";
import { generatingMoves } from "./cases.ts";
import { atDecision, crowdedBoard, type Decklist, Mirror, mainDeck, midGame, starter } from "./fixtures.ts";
import { depthCases, entryCases, stackedGame } from "./reach-cases.ts";
import { type Case, secondsEach, warmUp } from "./timing.ts";

type Decks = readonly { name: string; cards: Decklist }[];
type Table = string[][];

const time = async (run: Case, milliseconds = 400) => secondsEach(await warmUp(run, milliseconds), milliseconds);
const micros = (seconds: number) => `${(seconds * 1e6).toFixed(seconds < 1e-5 ? 2 : 0)} µs`;

async function rows<Item>(
  heading: string[],
  items: readonly Item[],
  row: (item: Item) => Promise<string[]>,
): Promise<Table> {
  const table = [heading];
  for (const item of items) table.push(await row(item));
  return table;
}

const GAMES = { random: 400, playout: 150, greedy: 40 };

async function turnsPerSecond(deck: Decklist, agent: keyof typeof GAMES): Promise<number> {
  const mirror = new Mirror(deck, agent);
  mirror.play(0, GAMES[agent]);
  return mirror.turns / (await time(() => mirror.play(0, GAMES[agent]), 1000));
}

async function simulationsPerSecond(deck: Decklist, changes: Partial<Weights["search"]>): Promise<number> {
  const { session, decision } = midGame(deck);
  const agent = {
    ...parseAgent("search:sims=1000"),
    weights: { ...DEFAULT_WEIGHTS, search: { ...DEFAULT_WEIGHTS.search, ...changes } },
  };
  const run = () => decide(session.view(decision.seat), decision, agent);
  const before = searchWork.simulations;
  await run();
  return (searchWork.simulations - before) / (await time(run, 800));
}

/** Fifty decks of starter cards in five colours, so that the engine has met every kind of card. */
function variedDecks(lands: Decklist): Decklist[] {
  const random = new Random(1);
  const cards = starter.names().map((name) => starter.get(name));
  return Array.from({ length: 50 }, () => [...lands, ...Array.from({ length: 36 }, () => random.pick(cards))]);
}

function playRandomly(from: Game, until: (game: Game) => boolean): Case {
  const game = from.copy();
  const random = new Random();
  game.chooser = { choose: (_, decision) => randomAnswer(game, decision, random) };
  return () => {
    random.reseed(1);
    for (game.copyFrom(from); game.stage !== Stage.Over && !until(game); ) advance(game);
  };
}

export const SUITES: Record<string, (decks: Decks) => Promise<Table>> = {
  games: (decks) =>
    rows(["turns a second", "random", "playout", "greedy"], decks, async ({ name, cards }) => [
      name,
      whole(await turnsPerSecond(cards, "random")),
      whole(await turnsPerSecond(cards, "playout")),
      whole(await turnsPerSecond(cards, "greedy")),
    ]),

  state: (decks) =>
    rows(["mid-game", "copy", "move generation"], decks, async ({ name, cards }) => {
      const game = midGame(cards).session.snapshot.copy();
      const copy = game.copy();
      return [name, micros(await time(() => copy.copyFrom(game))), micros(await time(generatingMoves(game)))];
    }),

  search: (decks) =>
    rows(["simulations a second", "default", "playout to the end"], decks, async ({ name, cards }) => [
      name,
      whole(await simulationsPerSecond(cards, {})),
      whole(await simulationsPerSecond(cards, { laps: 100, carefulTurns: Number.NEGATIVE_INFINITY })),
    ]),

  reach: () =>
    rows(["case", "time"], Object.entries({ ...entryCases(), ...depthCases() }), async ([name, run]) => [
      name,
      micros(await time(run, 150)),
    ]),

  async variety([first]) {
    const cards = first?.cards ?? (await mainDeck("aggro"));
    const alone = await turnsPerSecond(cards, "random");
    const lands = ["Plains", "Island", "Swamp", "Mountain", "Forest"].flatMap((name) =>
      new Array(6).fill(starter.get(name)),
    );
    for (const deck of variedDecks(lands)) new Mirror(deck, "random").play(0, 100);
    return [
      ["random turns a second", "alone", "after 50 other decks"],
      [first?.name ?? "aggro", whole(alone), whole(await turnsPerSecond(cards, "random"))],
    ];
  },

  scale: () =>
    rows(["size", "two random turns on 4× as many permanents", "resolving a stack"], [5, 50, 500], async (size) => {
      const board = crowdedBoard(4 * size).session.snapshot;
      const turns = await time(playRandomly(board, (game) => game.turn > board.turn + 1));
      return [
        String(size),
        micros(turns),
        micros(await time(playRandomly(stackedGame("ping", 10, size), (game) => game.stack.length === 0))),
      ];
    }),

  crowd: () =>
    rows(["200 creatures a side, 100 ms deadline", "reply"], ["attack", "block"], async (kind) => {
      const player = {
        life: 200,
        battlefield: ["100 Grizzly Bears", "60 Savannah Lions", "40 Wind Drake"],
        library: ["30 Forest"],
      };
      const position = { turn: 5, step: "declareAttackers", players: [player, player] };
      const { session, decision: attack } = atDecision({ position });
      if (kind === "block" && attack.kind === "attack") session.answer(attack.attackers.flatMap((id) => [id, 1]));
      while (session.decision?.kind === "priority") session.answer([]);
      const decision = session.decision ?? attack;
      return [
        kind,
        micros(
          await time(() => decide(session.view(decision.seat), decision, parseAgent("expert"), { deadlineMs: 100 })),
        ),
      ];
    }),

  async workers([first]) {
    const { session, decision } = midGame(first?.cards ?? (await mainDeck("aggro")));
    return rows(["workers", "one decision at search:ms=200, simulations"], [1, 2], async (workers) => {
      const pool = new Pool({ workers });
      const visits = async () =>
        (
          await decide(
            session.view(decision.seat),
            decision,
            {
              ...parseAgent("search:ms=200"),
              weights: { ...DEFAULT_WEIGHTS, search: { ...DEFAULT_WEIGHTS.search, dropMargin: 1e9 } },
            },
            { pool },
          )
        ).reduce((sum, move) => sum + move.visits, 0);
      let most = 0;
      // For the first seconds, V8's compiler takes whichever core is free.
      for (let round = 0; round < 60; round++) most = Math.max(most, await visits());
      await pool.close();
      return [String(workers), whole(most)];
    });
  },
};
