import { STEPS } from "../card/index.ts";
import { rulesText } from "../oracle/index.ts";
import { ActionKind } from "../profile/action.ts";

import { blockedBy, isBlocking } from "../rules/combat/block.ts";
import { allCountersOn } from "../rules/counters.ts";
import { roomCardOf } from "../rules/rooms.ts";
import type { Game } from "../state/game.ts";
import { type Id, type Seat, slotOf } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { SeatField, Stage, Status, Zone } from "../state/layout.ts";
import { notesOn, usesThisTurn } from "../state/notes.ts";
import * as objects from "../state/objects.ts";
import type { StackEntry } from "../state/records.ts";
import { lifeOf, readSeat } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";
import { effectsInWords } from "../view/effect-words.ts";
import { floatingMana, stated } from "../view/stated.ts";
import { targetsOf } from "./announcement.ts";
import { UNKNOWN } from "./entries.ts";
import { slotLabel } from "./exact.ts";
import type { Position, PositionPlayer, StackItem, ZoneEntry } from "./position-schema.ts";
import { EMBLEM } from "./texts.ts";

const { cardOf, controllerOf, exists, faceOf, hasStatus, ownerOf, zoneOf } = objects;

type Player = 0 | 1;

const referenceTo = (game: Game, id: Id): string => (id < game.seats ? `player${id}` : slotLabel(slotOf(id)));

/** The card, by its back face if that is up. */
function cardName(game: Game, id: Id): string {
  const [card, face] = [cardOf(game, id), faceOf(game, id)];
  if (card === game.table.unknown) return UNKNOWN;
  return card.faces.includes(face) || face.definition === card.card?.back ? face.name : card.name;
}

function cardEntry(game: Game, id: Id): string | ZoneEntry {
  const zone = zoneOf(game, id);
  const card = cardName(game, id);
  const faceDown = hasStatus(game, id, Status.FaceDown);
  if (card === UNKNOWN && !faceDown) return card;
  const knownTo = ([0, 1] as const).filter((seat) => knows(game, seat, id));
  const isHidden = faceDown || zone === Zone.Library || (zone === Zone.Hand && knownTo.length > 1);
  return {
    card,
    id: referenceTo(game, id),
    ...stated({ faceDown, knownTo: isHidden ? knownTo : [], counters: allCountersOn(game, id) }),
  };
}

function permanentEntry(game: Game, id: Id): ZoneEntry {
  const { definition, card, replacements } = cardOf(game, id);
  const host = objects.hostOf(game, id);
  const owner = ownerOf(game, id) as Player;
  const defender = objects.defenderOf(game, id);
  const attacks = hasStatus(game, id, Status.Attacking);
  return {
    ...(cardEntry(game, id) as ZoneEntry),
    ...(replacements.length > 0 && { counters: allCountersOn(game, id), tapped: false }),
    ...(owner !== controllerOf(game, id) && { owner }),
    ...stated({
      token: hasStatus(game, id, Status.Token) && (card !== null || { ...definition }),
      tapped: objects.isTapped(game, id),
      summoningSick: hasStatus(game, id, Status.SummoningSick),
      phasedOut: zoneOf(game, id) === Zone.PhasedOut,
      loyaltyUsed: usesThisTurn(game, id, "loyalty") > 0,
      damage: objects.damageOn(game, id),
      chosen: notesOn(game, id).chosen,
      designations: notesOn(game, id).designations,
      unlocked: roomCardOf(game, id) && objects.faceOf(game, id).name.split(" // ").filter(Boolean),
      attachedTo: exists(game, host) ? referenceTo(game, host) : undefined,
      attacking: attacks && (!exists(game, defender) || referenceTo(game, defender)),
      blocked: attacks && hasStatus(game, id, Status.Blocked),
      blocking: isBlocking(game, id) ? blockedBy(game, id).map((attacker) => referenceTo(game, attacker)) : [],
    }),
  };
}

/** A run of unknown cards is one entry. */
function zoneEntries(game: Game, seat: Seat, zone: Zone): (string | ZoneEntry)[] {
  const entries: (number | ZoneEntry)[] = [];
  for (const entry of objectsIn(game, seat, zone).map((id) => cardEntry(game, id))) {
    if (typeof entry !== "string") entries.push(entry);
    else entries.push(typeof entries.at(-1) === "number" ? (entries.pop() as number) + 1 : 1);
  }
  return entries.map((entry) => (typeof entry === "number" ? `${entry} ${UNKNOWN}` : entry));
}

function playerOf(game: Game, seat: Seat): PositionPlayer {
  const permanents = [...objectsIn(game, seat, Zone.Battlefield), ...objectsIn(game, seat, Zone.PhasedOut)];
  const emblems = objectsIn(game, seat, Zone.Command)
    .map((id) => cardOf(game, id))
    .filter(({ name }) => name === EMBLEM);
  const atMulligan = game.stage === Stage.Mulligan;
  return {
    life: lifeOf(game, seat),
    ...stated({
      counters: allCountersOn(game, seat),
      designations: notesOn(game, seat).designations,
      mana: floatingMana(game, seat),
      landsPlayed: readSeat(game, seat, SeatField.LandsPlayed),
      mulligans: atMulligan ? readSeat(game, seat, SeatField.Mulligans) : 0,
      kept: atMulligan && readSeat(game, seat, SeatField.KeptHand) !== 0,
      emblems: emblems.map(({ definition }) => rulesText(definition)),
      battlefield: permanents.map((id) => permanentEntry(game, id)),
      hand: zoneEntries(game, seat, Zone.Hand),
      graveyard: zoneEntries(game, seat, Zone.Graveyard),
      exile: zoneEntries(game, seat, Zone.Exile),
    }),
    library: zoneEntries(game, seat, Zone.Library),
  };
}

function whatItIs(game: Game, { id, kind, effects, frame }: StackEntry): Partial<StackItem> {
  if (kind === "spell")
    return { card: cardName(game, id), ...stated({ faceDown: hasStatus(game, id, Status.FaceDown) }) };
  const profile = objects.profileOf(game, frame.source);
  const activated = profile.actions.filter((action) => action.kind === ActionKind.Activate);
  const numbers = stated({
    ability: activated.findIndex(({ script }) => script.effects === effects) + 1,
    trigger: profile.all("triggered").findIndex((ability) => ability.effects === effects) + 1,
  });
  const isThere =
    zoneOf(game, frame.source) < Zone.Command && knows(game, 0, frame.source) && knows(game, 1, frame.source);
  if (isThere && (numbers.ability ?? numbers.trigger)) return { source: referenceTo(game, frame.source), ...numbers };
  return { text: effectsInWords(effects) };
}

function stackItem(game: Game, entry: StackEntry): StackItem {
  const { x, modes, paid } = entry.frame;
  return {
    id: referenceTo(game, entry.id),
    controller: controllerOf(game, entry.id) as Player,
    ...whatItIs(game, entry),
    ...stated({
      x,
      paid: [...paid],
      modes: modes.map((mode) => mode + 1),
      targets: targetsOf(entry).map((id) => referenceTo(game, id)),
    }),
  };
}

/** A masked game at a clean point, in the fields that people read and write. */
export function describeGame(game: Game): Position {
  const hasPriority = game.stage === Stage.Priority || game.stage === Stage.Settle;
  return {
    turn: Math.max(1, game.turn),
    step: STEPS[game.step],
    active: game.active as Player,
    ...((hasPriority || game.stage === Stage.Mulligan) && { priority: game.priority as Player }),
    ...(hasPriority && { passed: game.passes > 0 }),
    ...(game.stage === Stage.Mulligan && { pending: "mulligan" }),
    ...(game.stage === Stage.Resolve && { pending: "resolution" }),
    players: [playerOf(game, 0), playerOf(game, 1)],
    ...stated({ stack: game.stack.map((entry) => stackItem(game, entry)) }),
  };
}
