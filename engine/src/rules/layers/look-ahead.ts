import type { Selector } from "../../card/index.ts";
import { Layer } from "../../profile/changes.ts";
import type { Static } from "../../profile/continuous.ts";
import type { Profile } from "../../profile/profile.ts";
import { includes } from "../../query/select.ts";
import type { GameEvent } from "../../state/event.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Field, Status, Zone } from "../../state/layout.ts";
import { cardOf, exists, faceOf, setStatus, write, zoneOf } from "../../state/objects.ts";
import { resetComputed, restoreRow, saveRow } from "../../state/rows.ts";
import { fromResolution, fromStatic, inLayerOrder, isInForce, type LayerEffect } from "./effect.ts";
import { modifyAll } from "./modify.ts";

const LAYERS = [Layer.Type, Layer.Color, Layer.Ability];

const matters = ({ zones, reshapes }: Static) => reshapes && (zones & (1 << Zone.Battlefield)) !== 0;

const namesPermanents = (affects: Selector): boolean =>
  typeof affects === "object" &&
  (affects.kind === "union" ? affects.of.some(namesPermanents) : affects.kind === "all" && !affects.filter.zone);

function effectsOnEntry(game: Game, id: Id, face: Profile): LayerEffect[] {
  const effects: LayerEffect[] = [];
  for (const source of game.watching) {
    for (const origin of faceOf(game, source).statics) {
      if (matters(origin) && zoneOf(game, source) === Zone.Battlefield && namesPermanents(origin.affects))
        effects.push(fromStatic(game, source, origin));
    }
  }
  if (effects.length > 1) effects.sort(inLayerOrder);
  for (const origin of face.statics) if (matters(origin)) effects.push(fromStatic(game, id, origin));
  return effects;
}

/** Asks something of an entering object as it would exist on the battlefield (CR 614.12). `ask` must change nothing. */
export function asIfEntered<Result>(game: Game, event: GameEvent, ask: () => Result): Result {
  const { subject: id, placement } = event;
  const face = placement.face ?? (placement.faceDown ? game.table.faceDown : cardOf(game, id));
  const effects = effectsOnEntry(game, id, face);
  if (placement.becomes)
    effects.push(
      fromResolution({ ...placement.becomes, affects: "self", locked: [id], timestamp: 0, duration: null, turn: 0 }),
    );
  if (effects.length === 0 && face === faceOf(game, id)) return ask();
  const row = saveRow(game, id);
  write(game, id, Field.Face, face.index);
  write(game, id, Field.BaseController, event.player);
  // A token is nowhere until it has entered.
  if (!exists(game, id)) write(game, id, Field.Zone, Zone.Battlefield);
  if (placement.faceDown) setStatus(game, id, Status.FaceDown);
  resetComputed(game, id);
  for (const layer of LAYERS) {
    for (const effect of effects) {
      if ((effect.changes.layers & (1 << layer)) === 0 || !isInForce(game, effect)) continue;
      if (effect.affected === null && !includes(game, effect.affects, id, effect.frame)) continue;
      effect.affected = [id];
      modifyAll(game, effect, effect.affected, layer);
    }
  }
  const result = ask();
  restoreRow(game, row);
  return result;
}
