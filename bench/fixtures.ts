import { type Agent, createAgent, parseAgent } from "stackwise/ai";
import {
  type CardDefinition,
  CardLibrary,
  type Decision,
  type Game,
  Matchup,
  parseScenario,
  playToDecision,
  Referee,
  Session,
  Stage,
  Step,
} from "stackwise/engine";
import { loadDeck } from "../app/src/decks/load-deck.ts";

export type Decklist = readonly CardDefinition[];

export const starter = new CardLibrary();

export const mainDeck = async (fileOrName: string, library = starter): Promise<Decklist> =>
  (await loadDeck(fileOrName, library)).main;

/** Plays mirror games from fixed seeds, and counts what they did. */
export class Mirror {
  turns = 0;
  spells = 0;
  private readonly matchup: Matchup;
  private readonly agent: (stream: number) => Agent;
  private game: Game | undefined;

  constructor(deck: Decklist, agent: string) {
    const spec = parseAgent(agent);
    this.matchup = new Matchup([deck, deck]);
    this.agent = (stream) => createAgent(spec, 1, stream);
  }

  play(from: number, count: number): void {
    for (let stream = 2 * from; stream < 2 * (from + count); stream += 2) {
      this.game = this.matchup.deal({ seed: 1, stream }, this.game);
      new Referee(this.game, [this.agent(stream), this.agent(stream + 1)]).play();
      this.turns += this.game.turn;
      this.spells += this.game.spellsCast;
    }
  }
}

export interface Pending {
  readonly session: Session;
  readonly decision: Decision;
}

function pending(session: Session): Pending {
  if (session.decision === null) throw new Error("The benchmark's game ended too soon");
  return { session, decision: session.decision };
}

/** The first main phase of turn 7 or later with two moves to choose from, in a mirror played by `greedy`. */
export function midGame(deck: Decklist): Pending {
  const decks = [deck, deck];
  const game = new Matchup(decks).deal({ seed: 1 });
  const referee = new Referee(
    game,
    decks.map((_, seat) => createAgent(parseAgent("greedy"), seat)),
  );
  for (; game.stage !== Stage.Over; referee.advance()) {
    if (game.turn < 7 || game.step !== Step.Main1 || game.stage !== Stage.Priority) continue;
    const session = new Session(game.copy(), { decks, openLists: true });
    if (session.decision?.kind === "priority" && session.decision.moves.length > 2) return pending(session);
  }
  throw new Error("The benchmark's game ended too soon");
}

export const atDecision = (scenario: unknown, seat?: number): Pending =>
  pending(playToDecision(parseScenario(scenario), starter, { seat }).session);

const LIBRARY = ["15 Island", "15 Grizzly Bears"];

/** Seat 1 holds a counter, a trick and removal against two burn spells. */
export const underFire = (): Pending =>
  atDecision(
    {
      position: {
        turn: 9,
        players: [
          { battlefield: ["4 Mountain", "Hill Giant"], hand: ["Lightning Bolt", "Shock"], library: LIBRARY },
          {
            life: 9,
            battlefield: ["3 Island", "Forest", "2 Swamp", "Wind Drake", "Centaur Courser"],
            hand: ["Cancel", "Giant Growth", "Murder"],
            library: LIBRARY,
          },
        ],
      },
      script: [
        { player: 0, cast: "Lightning Bolt", targets: ["Centaur Courser"] },
        { player: 0, cast: "Shock", targets: ["Wind Drake"] },
      ],
    },
    1,
  );

/** Seat 0 has two removal spells and four creatures to aim them at. */
export const choosingRemoval = (): Pending =>
  atDecision({
    position: {
      turn: 9,
      players: [
        { battlefield: ["3 Mountain", "3 Swamp", "Hill Giant"], hand: ["Lightning Bolt", "Murder"], library: LIBRARY },
        {
          battlefield: ["5 Forest", "Wind Drake", "Centaur Courser", "Serra Angel", "Llanowar Elves"],
          library: LIBRARY,
        },
      ],
    },
  });

/** Half lands and half creatures under an anthem, split between the players. */
export function crowdedBoard(permanents: number): Pending {
  const quarter = permanents / 4;
  const player = {
    life: 1_000_000,
    battlefield: [`${quarter - 1} Forest`, `${quarter} Grizzly Bears`, "Glorious Anthem"],
    hand: ["Giant Growth", "Grizzly Bears"],
    library: LIBRARY,
  };
  return atDecision({ position: { turn: 5, players: [player, player] } });
}
