import { useState } from "preact/hooks";
import type { NewGame } from "../../src/games/protocol.ts";
import type { CreatedGame, ServiceOptions } from "../../src/server/protocol.ts";
import { call, faultOf } from "../game/api.ts";
import { chosenPreferences } from "../game/preferences.ts";
import { sitDown, tickets } from "../game/tickets.ts";
import { recall, remember } from "../ui/storage.ts";
import { type DeckChoice, DeckPicker } from "./deck-picker.tsx";
import { Resume } from "./resume.tsx";

const FIRST_PLAYERS = { "coin toss": undefined, you: 0, opponent: 1 };

const DEFAULTS = {
  mine: { name: "aggro", text: "" } as DeckChoice,
  theirs: { name: "midrange", text: "" } as DeckChoice,
  level: "medium",
  first: "coin toss" as keyof typeof FIRST_PLAYERS,
};
type Setup = typeof DEFAULTS;

const deckOf = ({ name, text }: DeckChoice) => name ?? { text };

const newGame = ({ mine, theirs, level, first }: Setup): NewGame => ({
  seats: [
    { name: "Player", deck: deckOf(mine), preferences: chosenPreferences() },
    { name: "Opponent", deck: deckOf(theirs), agent: level },
  ],
  firstPlayer: FIRST_PLAYERS[first],
});

function OneOf<Word extends string>(props: { label: string; words: Word[]; value: Word; onWord(word: Word): void }) {
  return (
    <fieldset class="buttons">
      <legend>{props.label}</legend>
      {props.words.map((word) => (
        <label key={word} class="choice">
          <input type="radio" name={props.label} checked={word === props.value} onChange={() => props.onWord(word)} />
          {word}
        </label>
      ))}
    </fieldset>
  );
}

export function SetupScreen({ options: { decks, levels } }: { options: ServiceOptions }) {
  const [setup, setSetup] = useState<Setup>(() => ({ ...DEFAULTS, ...recall("setup") }));
  const [error, setError] = useState<string | null>(null);
  const [isStarting, setStarting] = useState(false);
  const [last] = tickets();
  const revise = (change: Partial<Setup>) => {
    setError(null);
    setSetup({ ...setup, ...change });
    remember("setup", { ...setup, ...change });
  };
  const start = async (event: Event) => {
    event.preventDefault();
    setStarting(true);
    try {
      const { id, tokens } = await call<CreatedGame>("POST games?wait=false", newGame(setup));
      sitDown({ id, token: tokens[0] ?? "" });
    } catch (thrown) {
      const { message } = faultOf(thrown);
      setError(message.replace("seats[0].deck", "your deck").replace("seats[1].deck", "the opponent's deck"));
      setStarting(false);
    }
  };
  return (
    <form class="setup" onSubmit={start}>
      <header>
        <img src="icon.svg" alt="" />
        <h1>stackwise</h1>
        <p class="muted">Magic against an opponent that never sees your hand.</p>
        {last && <Resume ticket={last} />}
      </header>
      <DeckPicker label="Your deck" decks={decks} choice={setup.mine} onChoice={(mine) => revise({ mine })} />
      <DeckPicker
        label="Opponent's deck"
        decks={decks}
        choice={setup.theirs}
        onChoice={(theirs) => revise({ theirs })}
      />
      <footer class="panel">
        <OneOf
          label="Level"
          words={levels.map(({ name }) => name)}
          value={setup.level}
          onWord={(level) => revise({ level })}
        />
        <OneOf
          label="Who starts"
          words={Object.keys(FIRST_PLAYERS) as Setup["first"][]}
          value={setup.first}
          onWord={(first) => revise({ first })}
        />
        <button type="submit" class="primary" disabled={isStarting}>
          Play
        </button>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
      </footer>
    </form>
  );
}
