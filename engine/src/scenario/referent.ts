import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { hasStatus } from "../state/objects.ts";
import { allIn } from "../state/zones.ts";
import { positionError } from "./entries.ts";
import type { References } from "./references.ts";

const ELSEWHERE = [Zone.Stack, Zone.Graveyard, Zone.Exile, Zone.Command, Zone.Hand, Zone.Library, Zone.PhasedOut];

/** What a reference within a position means: a player or permanent if it can, and else a card in any zone. */
export function referent(game: Game, references: References, reference: string, path: string): Id {
  const elsewhere = () =>
    ELSEWHERE.flatMap((zone) =>
      references.among(
        game,
        reference,
        allIn(game, zone).filter((id) => !hasStatus(game, id, Status.Ability)),
      ),
    );
  const id = references.onBoard(game, reference)[0] ?? elsewhere()[0];
  if (id === undefined) throw positionError(`nothing in the position is called "${reference}"`, path);
  return id;
}
