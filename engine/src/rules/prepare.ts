import type { CardDefinition, Face } from "../card/card.ts";
import type { Effect } from "../card/effect.ts";
import type { Of } from "../card/node.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { levelOf, note, notesOn } from "../state/notes.ts";
import { controllerOf, faceOf, isPermanent } from "../state/objects.ts";
import { createObject } from "../state/rows.ts";
import { allIn } from "../state/zones.ts";
import { cease } from "./created.ts";
import { addLasting } from "./durations.ts";
import { frameOf } from "./listeners.ts";

/** A copy of a preparation card has its prepare spell too (CR 722.2b). */
export function prepareSpellOf(game: Game, id: Id): Face | undefined {
  const face: CardDefinition = faceOf(game, id).definition;
  return face.layout === "prepare" ? face.back : undefined;
}

const MAY_BE_CAST: Of<Effect, "modify"> = {
  kind: "modify",
  what: "self",
  modifications: [{ kind: "mayPlay", who: { kind: "controllerOf", of: "self" }, spellsOnly: true }],
};

const isPrepared = (game: Game, id: Id) => isPermanent(game, id) && levelOf(game, id, "prepared") > 0;

/** CR 722.3c: each prepared permanent, and nothing else, has a copy of its spell waiting in exile. */
export function keepPreparedCopies(game: Game): void {
  const served: Id[] = [];
  for (const copy of allIn(game, Zone.Exile)) {
    const { preparedBy } = notesOn(game, copy);
    if (preparedBy === undefined) continue;
    if (isPrepared(game, preparedBy)) served.push(preparedBy);
    else cease(game, copy);
  }
  for (const id of allIn(game, Zone.Battlefield)) {
    const spell = isPrepared(game, id) && !served.includes(id) && prepareSpellOf(game, id);
    if (!spell) continue;
    const copy = createObject(game, game.table.card(spell), controllerOf(game, id), Zone.Exile, Status.Token);
    note(game, copy, { preparedBy: id });
    addLasting(game, MAY_BE_CAST, [copy], frameOf(game, id));
  }
}
