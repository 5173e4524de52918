import { chooseAmong } from "../choice/ask.ts";
import type { Question } from "../choice/decision.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { levelOf } from "../state/notes.ts";
import { controllerOf, profileOf } from "../state/objects.ts";
import { createObject } from "../state/rows.ts";
import { playersOf } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";
import { cease } from "./created.ts";
import { designate, setLevel } from "./designations.ts";
import { DUNGEONS, type Dungeon, type DungeonRoom, TOMB_OF_ANNIHILATION, UNDERCITY } from "./dungeon-maps.ts";
import { hasChapterWaiting } from "./sagas.ts";
import { announce } from "./triggers.ts";

/** The dungeon that a player is in, with the object that stands for it and the room that they have reached. */
function whereabouts(game: Game, seat: Seat): { id: Id; dungeon: Dungeon; room: DungeonRoom } | undefined {
  const id = objectsIn(game, seat, Zone.Command).find((each) => levelOf(game, each, "room") > 0);
  if (id === undefined) return undefined;
  const dungeon = DUNGEONS.find(({ face }) => face.name === profileOf(game, id).name) ?? UNDERCITY;
  return { id, dungeon, room: dungeon.rooms[levelOf(game, id, "room") - 1] as DungeonRoom };
}

function enterRoom(game: Game, id: Id, room: number): void {
  setLevel(game, id, "room", room);
  announce(game, "chapter", id, NONE, controllerOf(game, id), room);
}

/** CR 309.7. */
function complete(game: Game, seat: Seat, id: Id, dungeon: Dungeon): void {
  cease(game, id);
  if (dungeon === TOMB_OF_ANNIHILATION) setLevel(game, seat, "Tomb of Annihilation completed", 1);
  designate(game, seat, "dungeons completed", levelOf(game, seat, "dungeons completed") + 1);
}

/** CR 701.49. `choices` are the dungeons that the player may begin. */
export function venture(game: Game, asked: Question<"oneOf">, choices: readonly Dungeon[]): void {
  const { seat } = asked;
  const at = whereabouts(game, seat);
  if (at && at.room[1].length > 0) {
    const describe = (exit: number) => {
      const [word, , ...effects] = at.dungeon.rooms[exit - 1] as DungeonRoom;
      return { word, effects };
    };
    enterRoom(game, at.id, chooseAmong(game, asked, at.room[1], describe));
    return;
  }
  if (at) complete(game, seat, at.id, at.dungeon);
  const { face } = chooseAmong(game, asked, choices, (dungeon) => ({ word: dungeon.face.name }));
  enterRoom(game, createObject(game, game.table.face(face), seat, Zone.Command, Status.Token), 1);
}

/** CR 309.6. */
export function completeDungeons(game: Game): void {
  for (const seat of playersOf(game)) {
    const at = whereabouts(game, seat);
    if (at?.room[1].length === 0 && !hasChapterWaiting(game, at.id)) complete(game, seat, at.id, at.dungeon);
  }
}
