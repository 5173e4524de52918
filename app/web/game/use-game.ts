import { useEffect, useRef, useState } from "preact/hooks";
import type { AnswerRequest, GameState, Hint, Preferences } from "../../src/games/protocol.ts";
import { downloadJson } from "../ui/download.ts";
import { callGame, faultOf, type Ticket } from "./api.ts";
import { keepPreferences } from "./preferences.ts";
import { follow } from "./stream.ts";

export type Manner = Pick<AnswerRequest, "holdPriority" | "passUntil">;

/** A game as the server last told it, with the whole log in `state.events`, and all that can be done to it. */
export interface Game {
  readonly ticket: Ticket;
  readonly state: GameState;
  readonly hint: Hint | "thinking" | null;
  readonly error: string | null;
  /** An answer is on its way. */
  readonly isBusy: boolean;
  answer(answer: AnswerRequest["answer"], manner?: Manner): void;
  /** Passes, and for a moment ignores a click or a key that was meant for the same pass. */
  passUnasked(): void;
  undo(): void;
  concede(): void;
  askForHint(): void;
  prefer(change: Partial<Preferences>): void;
  download(what: "scenario" | "replay"): void;
}

const REACTION_MS = 500;

function merged(known: GameState | null, next: GameState): GameState {
  if (known === null) return next;
  if (next.revision < known.revision) return known;
  const firstNew = next.events[0]?.seq ?? next.cursor + 1;
  return { ...next, events: [...known.events.filter(({ seq }) => seq < firstNew), ...next.events] };
}

/** State that is dropped when the decision that it is about has passed. */
function useAbout<Value>(decision: number | undefined) {
  const [about, setAbout] = useState<{ decision: number | undefined; value: Value | null }>();
  return [
    about?.decision === decision ? (about?.value ?? null) : null,
    (value: Value | null) => setAbout({ decision, value }),
  ] as const;
}

/** Until the game has loaded, null, or why it cannot. */
export function useGame(ticket: Ticket): Game | string | null {
  const [state, setState] = useState<GameState | null>(null);
  const decision = state?.decisionNumber;
  // A hint names a spell's targets, so it stays while the spell is being cast.
  const moveBegan = useRef(decision);
  if (!state?.casting) moveBegan.current = decision;
  const [hint, setHint] = useAbout<Hint | "thinking">(moveBegan.current);
  const [error, setError] = useAbout<string>(decision);
  const [isBusy, setBusy] = useAbout<true>(decision);
  const [outage, setOutage] = useState<string | null>(null);
  const deafUntil = useRef(0);
  const cursor = useRef(0);
  cursor.current = state?.cursor ?? 0;

  const accept = (next: GameState) => setState((known) => merged(known, next));
  const fail = (thrown: unknown) => {
    setError(faultOf(thrown).message);
    setBusy(null);
    setHint(null);
  };
  const change = (method: string, path: string, body?: object) => {
    setError(null);
    callGame<GameState>(ticket, method, `${path}?since=${cursor.current}`, body).then(accept, fail);
  };
  const move = (path: string, body: object) => {
    if (isBusy || performance.now() < deafUntil.current) return;
    setBusy(true);
    change("POST", path, { decision, ...body });
  };

  useEffect(() => change("GET", ""), []);
  useEffect(() => follow(ticket, () => cursor.current, accept, setOutage), []);

  if (state === null) return error;
  return {
    ticket,
    state,
    hint,
    error: error ?? outage,
    isBusy: isBusy === true,
    answer: (answer, manner) => move("/answer", { answer, ...manner }),
    passUnasked() {
      move("/answer", { answer: { move: "pass" } });
      deafUntil.current = performance.now() + REACTION_MS;
    },
    undo: () => move("/undo", {}),
    concede: () => change("POST", "/concede", {}),
    prefer(preferences) {
      keepPreferences(preferences);
      change("PATCH", "/preferences", preferences);
    },
    askForHint() {
      setHint("thinking");
      callGame<Hint>(ticket, "POST", "/hint", {}).then(setHint, fail);
    },
    download(what) {
      const name = `stackwise-${what}-turn-${state.view.turn}.json`;
      callGame(ticket, "GET", `/${what}`).then((data) => downloadJson(name, data), fail);
    },
  };
}
