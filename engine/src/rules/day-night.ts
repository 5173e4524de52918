import { Trait } from "../profile/traits.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { levelOf, note } from "../state/notes.ts";
import { cardOf, faceOf, profileOf } from "../state/objects.ts";
import { allIn } from "../state/zones.ts";
import { announceDesignation, setLevel } from "./designations.ts";
import { backOf, transformAll } from "./transform.ts";

type Time = "day" | "night";

/** CR 731.1: `undefined` until something makes it one or the other. */
export const timeOfDay = (game: Game): Time | undefined =>
  levelOf(game, 0, "day") > 0 ? "day" : levelOf(game, 0, "night") > 0 ? "night" : undefined;

const withTrait = (game: Game, trait: Trait) =>
  allIn(game, Zone.Battlefield).filter((id) => profileOf(game, id).traits & trait);

/** Only a change from the one to the other is an event (CR 731.1a). */
export function setTimeOfDay(game: Game, time: Time): void {
  const before = timeOfDay(game);
  if (before === time) return;
  for (let seat = 0; seat < game.seats; seat++) {
    setLevel(game, seat, time, 1);
    if (before) setLevel(game, seat, before, 0);
  }
  followTheSun(game);
  if (before) announceDesignation(game, game.active, time, 1);
}

/** CR 702.145c-g. Says whether anything changed. */
export function followTheSun(game: Game): boolean {
  const time = timeOfDay(game);
  if (time)
    return (
      transformAll(
        game,
        withTrait(game, time === "day" ? Trait.Nightbound : Trait.Daybound).filter((id) => showsOwnCard(game, id)),
      ).length > 0
    );
  if (withTrait(game, Trait.DayAndNight).length === 0) return false;
  setTimeOfDay(game, withTrait(game, Trait.Daybound).length > 0 ? "day" : "night");
  return true;
}

/** A copy of a daybound creature would still be daybound after turning over. */
const showsOwnCard = (game: Game, id: Id) =>
  faceOf(game, id) === cardOf(game, id) || faceOf(game, id) === backOf(game, id);

/** As a turn ends: counts its spells and lost life, and says what the next untap step makes of the time (CR 731.2). */
export function countSpells(game: Game): Time | undefined {
  const counts = new Array<number>(game.seats).fill(0);
  const lost = counts.slice();
  for (let past = game.history; past !== null; past = past.earlier) {
    if (past.event.on === "cast") counts[past.event.player] = (counts[past.event.player] as number) + 1;
    if (past.event.on === "loseLife") lost[past.event.player] = (lost[past.event.player] as number) + past.event.amount;
  }
  for (const [seat, spellsLastTurn] of counts.entries())
    note(game, seat, { spellsLastTurn, lifeLostLastTurn: lost[seat] });
  const cast = counts[game.active] as number;
  return timeOfDay(game) && (cast === 0 ? "night" : cast >= 2 ? "day" : undefined);
}
