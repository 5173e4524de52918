import type { CardDefinition } from "../card/index.ts";
import { changed } from "../rules/changed.ts";
import type { Game } from "../state/game.ts";
import { showTo, showToAll } from "../state/knowledge.ts";
import { Aspect, Field, Status, Zone } from "../state/layout.ts";
import { cardOf, controllerOf, hasStatus, ownerOf, read, zoneOf } from "../state/objects.ts";
import { setCard } from "../state/rows.ts";
import { allIn } from "../state/zones.ts";
import type { DeckKnowledge } from "../view/seat-view.ts";

const ZONES_OF_CARDS = [
  Zone.Library,
  Zone.Hand,
  Zone.Battlefield,
  Zone.Graveyard,
  Zone.Exile,
  Zone.Stack,
  Zone.PhasedOut,
];

/** Makes a position playable: each unknown card becomes one from the rest of its owner's list, or else `filler`. */
export function dealUnknown(game: Game, decks: DeckKnowledge["decks"], filler: CardDefinition): void {
  const cards = ZONES_OF_CARDS.flatMap((zone) => allIn(game, zone)).filter((id) => !hasStatus(game, id, Status.Token));
  for (let owner = 0; owner < game.seats; owner++) {
    const own = cards.filter((id) => ownerOf(game, id) === owner);
    const rest = game.random.shuffle([...(decks?.[owner] ?? [])]);
    for (const id of own) {
      const at = rest.findIndex(({ name }) => name === cardOf(game, id).name);
      if (at >= 0) rest.splice(at, 1);
    }
    for (const id of own.filter((each) => cardOf(game, each) === game.table.unknown)) {
      const zone = zoneOf(game, id);
      setCard(game, id, game.table.card(rest.pop() ?? filler), read(game, id, Field.Serial));
      if (zone > Zone.Hand && !hasStatus(game, id, Status.FaceDown)) showToAll(game, id);
      else if (zone !== Zone.Library && zone !== Zone.Exile) showTo(game, controllerOf(game, id), id);
    }
  }
  changed(game, Aspect.Effects);
}
