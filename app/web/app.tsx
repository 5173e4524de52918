import { useEffect, useState } from "preact/hooks";
import type { ServiceOptions } from "../src/server/protocol.ts";
import { apiKey, call } from "./game/api.ts";
import { GameScreen } from "./game/game-screen.tsx";
import { ticketFor } from "./game/tickets.ts";
import { KeyForm } from "./setup/key-form.tsx";
import { SetupScreen } from "./setup/setup-screen.tsx";
import { useLoaded } from "./ui/use-loaded.ts";

/** The address names the game, so that a reload, the back button and a second tab all find it. */
function useGameId(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  return hash.slice(1);
}

export function App() {
  const [key, setKey] = useState(apiKey.get());
  const { value: options, fault } = useLoaded(() => call<ServiceOptions>("GET options"), key);
  const ticket = ticketFor(useGameId());
  const tryKey = (typed: string) => {
    apiKey.set(typed);
    setKey(typed);
  };
  if (fault?.code === "api-key-required") return <KeyForm wasRefused={key !== undefined} onKey={tryKey} />;
  if (options === undefined) return <p class="notice">{fault?.message}</p>;
  return ticket ? <GameScreen key={ticket.id} ticket={ticket} /> : <SetupScreen options={options} />;
}
