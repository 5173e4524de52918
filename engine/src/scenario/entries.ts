import type { CardDefinition } from "../card/index.ts";
import { InputError, locating } from "../errors.ts";
import type { Seat } from "../state/ids.ts";
import type { CardFinder } from "./cards.ts";
import { POSITION_LIMITS, type Position, type ZoneEntry } from "./position-schema.ts";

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

function spelledOut(entry: string | ZoneEntry): ZoneEntry {
  if (typeof entry !== "string") return entry;
  const [, count, card] = /^(\d+)x? +(.+)$/.exec(entry) ?? [];
  return card === undefined ? { card: entry } : { card, count: Number(count) };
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
        if (total > POSITION_LIMITS.cards)
          throw new InputError("too-large", `a position holds at most ${POSITION_LIMITS.cards} cards`, { path });
        const definition = card.toLowerCase() === UNKNOWN ? null : locating({ path }, () => find(card));
        return { ...entry, seat, zone, path, count, definition };
      }),
    ),
  );
}
