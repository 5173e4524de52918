import type { Effect } from "../card/index.ts";
import type { Profile } from "../profile/profile.ts";
import type { GameEvent } from "./event.ts";
import type { Frame } from "./frame.ts";
import type { Game } from "./game.ts";
import type { Id } from "./ids.ts";
import { cardOf } from "./objects.ts";
import type { StackEntry } from "./records.ts";

/** Watches resolutions on a scratch copy, for reach. */
export interface Recorder {
  /** The entry has passed its checks, and its instructions are about to run. */
  resolves(entry: StackEntry, frame: Frame): void;
  /** Takes over one instruction: it must bind it and apply it. */
  run(node: Effect, frame: Frame): void;
  /** An amount is on its way to a recipient, whether or not it is then prevented. */
  gives(kind: "damage" | "gainLife" | "loseLife" | "putCounters", recipient: Id, amount: number): void;
  /** A change of zone is about to be carried out. */
  moves(event: GameEvent): void;
  /** The characteristics of a masked card were read. */
  readHidden(id: Id): void;
}

/** `cardOf`, for a rule whose result turns on a card that may be face down or in a hidden zone. */
export function readCard(game: Game, id: Id): Profile {
  const card = cardOf(game, id);
  if (card === game.table.unknown) game.recorder?.readHidden(id);
  return card;
}
