import type { CardDefinition } from "../card/index.ts";
import { validateCard } from "../card/validate.ts";
import { InputError, locating } from "../errors.ts";
import { nameKey } from "../library/index.ts";
import type { Seat } from "../state/ids.ts";
import type { CardFinder } from "./cards.ts";
import { grouped } from "./every-answer.ts";
import { POSITION_LIMITS, type Position, type ZoneEntry } from "./position-schema.ts";
import { describesToken, tokenOf } from "./texts.ts";

export const UNKNOWN = "unknown";

export const PLAYER_ZONES = ["battlefield", "hand", "graveyard", "exile", "library"] as const;

/** A zone entry with its card looked up. */
export interface Entry extends ZoneEntry {
  readonly seat: Seat;
  readonly zone: (typeof PLAYER_ZONES)[number];
  readonly path: string;
  readonly count: number;
  /** Null for an unknown card. */
  readonly definition: CardDefinition | null;
}

export const positionError = (reason: string, path?: string) => new InputError("invalid-position", reason, { path });

const tooLarge = (path: string) =>
  new InputError("too-large", `a position holds at most ${POSITION_LIMITS.cards} cards`, { path });

function spelledOut(entry: string | ZoneEntry): ZoneEntry {
  if (typeof entry !== "string") return entry;
  const [, count, card] = /^\s*(\d+)x?\s+(.+)$/.exec(entry) ?? [];
  return card === undefined ? { card: entry } : { card, count: Number(count) };
}

function definitionOf({ card, token }: ZoneEntry, find: CardFinder): CardDefinition | null {
  if (typeof token === "object") return locating({ path: "token" }, () => validateCard(token));
  if (describesToken(card)) return tokenOf(card);
  return card.toLowerCase() === UNKNOWN ? null : find(card);
}

/** Every entry of every player's zones, in the order written. `library` stands in for one that is left out. */
export function entriesOf({ players }: Position, find: CardFinder, library: ZoneEntry): Entry[] {
  let total = 0;
  return players.flatMap((player, seat) =>
    PLAYER_ZONES.flatMap((zone) =>
      (player[zone] ?? (zone === "library" ? [library] : [])).map((written, index) => {
        const path = `players[${seat}].${zone}[${index}]`;
        const entry = spelledOut(written);
        const { card, count = 1 } = entry;
        total += count;
        if (total > POSITION_LIMITS.cards) throw tooLarge(path);
        const token = entry.token || describesToken(card);
        if (token && zone !== "battlefield") throw positionError("a token exists only on the battlefield", path);
        const definition = locating({ path }, () => definitionOf(entry, find));
        return { ...entry, token, seat, zone, path, count, definition };
      }),
    ),
  );
}

/** "Shock#2" for the second entry of that name, where the battlefields or the graveyards have several. */
export function numberedNames(entries: readonly Entry[]): Map<Entry, string> {
  const open = entries.filter(({ zone, faceDown }) => (zone === "battlefield" || zone === "graveyard") && !faceDown);
  const numbered = new Map<Entry, string>();
  for (const alike of grouped(open, ({ card }) => nameKey(card))) {
    if (new Set(alike.map(({ zone }) => zone)).size === alike.length) continue;
    for (const [index, entry] of alike.entries()) numbered.set(entry, `${entry.card}#${index + 1}`);
  }
  return numbered;
}

/** Each player's `deck`, or else all of their cards if none of those is unknown. */
export function deckLists(
  { players }: Position,
  entries: readonly Entry[],
  find: CardFinder,
): (CardDefinition[] | null)[] {
  return players.map(({ deck }, seat) => {
    const stated = deck?.map(spelledOut).map(({ card, count = 1 }, index) => ({
      count,
      definition: locating({ path: `players[${seat}].deck[${index}]` }, () => find(card)),
    }));
    const cards = stated ?? entries.filter((entry) => (entry.owner ?? entry.seat) === seat && !entry.token);
    if (cards.reduce((sum, { count }) => sum + count, 0) > POSITION_LIMITS.cards)
      throw tooLarge(`players[${seat}].deck`);
    if (cards.some(({ definition }) => definition === null)) return null;
    return cards.flatMap(({ definition, count }) =>
      new Array<CardDefinition>(count).fill(definition as CardDefinition),
    );
  });
}

/** How many cards a position's zones state, without looking any up. */
export const cardsStated = (
  { players }: Position,
  zones: readonly (typeof PLAYER_ZONES)[number][] = PLAYER_ZONES,
): number =>
  players
    .flatMap((player) => zones.flatMap((zone): (string | ZoneEntry)[] => player[zone] ?? []))
    .reduce((sum, entry) => sum + (spelledOut(entry).count ?? 1), 0);
