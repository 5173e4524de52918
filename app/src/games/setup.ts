import { randomBytes, randomInt } from "node:crypto";
import { type AgentSpec, both, CardIndex, parseAgent, type ReplayStart, startReplay } from "stackwise/ai";
import {
  type CardLibrary,
  DEFAULT_LIMITS,
  type Deck,
  dealUnknown,
  InputError,
  locating,
  type Observer,
  playToDecision,
  Session,
  saveGame,
} from "stackwise/engine";
import { DEFAULT_PREFERENCES } from "./auto-pass.ts";
import type { NewGame, Preferences } from "./protocol.ts";
import { requestedAgent, requestedDeck } from "./requested.ts";

/** All that is settled before a game's first answer, secrets included. */
export interface GameSetup {
  table: ReplayStart;
  /** By seat; null where a client plays. */
  agents: (string | null)[];
  /** By seat, for an agent that was given a weights file. */
  weights?: AgentSpec["weights"][];
  preferences: Preferences[];
  openLists: boolean;
  /** Keys the outside ids of objects. */
  secret: string;
}

export interface SeatSetup {
  deck: Pick<Deck, "name" | "main">;
  name?: string | undefined;
  agent?: AgentSpec | undefined;
  preferences?: Partial<Preferences> | undefined;
}

type Terms = Pick<NewGame, "firstPlayer" | "seed" | "openLists">;

const randomSeed = () => randomInt(2 ** 48 - 1);

/** A game between two decks that are already loaded. */
export function setupFor(seats: readonly SeatSetup[], terms: Terms = {}): GameSetup {
  const { seed = randomSeed(), firstPlayer = seed % 2, openLists = false } = terms;
  const index = new CardIndex();
  const areAlike = seats[0]?.agent?.name === seats[1]?.agent?.name;
  const seated = both((seat) => {
    const { deck, agent, name } = seats[seat] as SeatSetup;
    const usual = `${agent ? "AI" : "Player"}${areAlike ? ` ${seat + 1}` : agent ? ` (${agent.name})` : ""}`;
    return { name: name ?? usual, deck: deck.name, agent: agent?.name ?? "a person", main: deck.main.map(index.of) };
  });
  // With the seed, 80 bits: too many to search for the deal that fits one's own hand.
  const stream = terms.seed === undefined ? randomBytes(4).readInt32LE() : 0;
  const start = { seed, stream, firstPlayer };
  return {
    table: { cards: index.cards, seats: seated, start, limits: DEFAULT_LIMITS, asksAll: true },
    agents: seats.map(({ agent }) => agent?.name ?? null),
    weights: seats.map(({ agent }) => agent?.weights),
    preferences: seats.map(({ preferences }) => ({ ...DEFAULT_PREFERENCES, ...preferences })),
    openLists,
    secret: randomBytes(16).toString("base64url"),
  };
}

const FILLER = "Wastes";

/** The game that a request asks for. It reads no file but the bundled decks. */
export function setupOf({ seats, position, ...terms }: NewGame, library: CardLibrary): GameSetup {
  const seed = terms.seed ?? randomSeed();
  const session = position && playToDecision({ position }, library, { seed }).session;
  const seated = seats.map(({ deck, agent, ...rest }, seat): SeatSetup => {
    const at = (field: string) => ({ path: `seats[${seat}].${field}` });
    if ((deck === undefined) === (session === undefined))
      throw new InputError("invalid-request", "give each seat a deck, or else give a position", at("deck"));
    return {
      ...rest,
      agent: agent === undefined ? undefined : locating(at("agent"), () => requestedAgent(agent)),
      deck:
        deck === undefined
          ? { name: "a position", main: [...(session?.options.decks?.[seat] ?? [])] }
          : locating(at("deck"), () => requestedDeck(deck, library)),
    };
  });
  if (session === undefined) return setupFor(seated, terms);
  const snapshot = session.snapshot.copy();
  dealUnknown(snapshot, session.options.decks, library.get(FILLER));
  const setup = setupFor(seated, { ...terms, firstPlayer: snapshot.active });
  const saved = saveGame({ snapshot, answers: [], options: { asksEveryPriority: true } });
  return { ...setup, table: { ...setup.table, saved } };
}

export const agentsOf = ({ agents, weights }: GameSetup) =>
  agents.map((agent, seat) =>
    agent === null ? null : { ...parseAgent(agent), weights: weights?.[seat] ?? undefined },
  );

/** The game at its first decision. Every priority and payment is asked, so that a seat's preferences can change. */
export function openSession({ table, openLists }: GameSetup, observer?: Observer): Session {
  const { game, decks } = startReplay(table);
  const known = decks.map((deck) => (deck.length > 0 ? deck : null));
  return new Session(game, { decks: known, openLists, observer, asksEveryPriority: true, asksPayment: true });
}
