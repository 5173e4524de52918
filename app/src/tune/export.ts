import { FEATURES, type Recorder } from "stackwise/ai";
import { cardOf, type Game, lifeOf, objectsIn, type Seat, Zone } from "stackwise/engine";

const VERSION = 1;
const DECIMALS = 1000;

function playerIn(game: Game, seat: Seat, features: Float64Array) {
  const names = (zone: Zone) => objectsIn(game, seat, zone).map((id) => cardOf(game, id).name);
  return {
    life: lifeOf(game, seat),
    hand: names(Zone.Hand),
    battlefield: names(Zone.Battlefield),
    graveyard: names(Zone.Graveyard),
    features: Array.from(features, (amount) => Math.round(amount * DECIMALS) / DECIMALS),
  };
}

/** Gives `write` a line of JSON for each game, however it ended. */
export function selfPlayRecorder(write: (line: string) => void): Recorder {
  let positions: unknown[] = [];
  return {
    turn(game, { mover, inputs }) {
      const halves = [inputs.subarray(0, FEATURES.length), inputs.subarray(FEATURES.length)];
      const players = [0, 1].map((seat) => playerIn(game, seat, halves[seat ^ mover] as Float64Array));
      positions.push({ turn: game.turn, mover, players });
    },
    end({ leg: { pairing }, round, games: [record] }) {
      const line = {
        format: "stackwise-self-play",
        version: VERSION,
        decks: pairing.decks.map(({ name }) => name),
        agent: pairing.agents[0].name,
        seed: pairing.seed,
        game: round + 1,
        outcome: record?.outcome,
        winner: record?.winner,
        first: record?.first,
        error: record?.error,
        featureNames: FEATURES,
        positions,
      };
      write(`${JSON.stringify(line)}\n`);
      positions = [];
    },
  };
}
