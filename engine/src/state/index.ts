export { GameEvent } from "./event.ts";
export { Frame } from "./frame.ts";
export { type Chance, DEFAULT_LIMITS, Game, type Limits, type Observer, type Outcome } from "./game.ts";
export { type Id, NO_IDS, NONE, type Seat, slotOf, successorOf } from "./ids.ts";
export { knows } from "./knowledge.ts";
export { Aspect, Stage, Status, Step, Zone } from "./layout.ts";
export { levelOf, turnsTaken } from "./notes.ts";
export {
  cardOf,
  colorsOf,
  controllerOf,
  damageOn,
  defenderOf,
  exists,
  faceOf,
  hasKeyword,
  hasRule,
  hasStatus,
  hasType,
  hostOf,
  isCreature,
  isIn,
  isPermanent,
  isPlayer,
  isTapped,
  keywordsOf,
  lastKnown,
  loyaltyOf,
  ownerOf,
  powerOf,
  profileOf,
  toughnessOf,
  typesOf,
  zoneOf,
} from "./objects.ts";
export { Random } from "./random.ts";
export type { StackEntry } from "./records.ts";
export { lifeOf, opponentsOf, playersOf, seatAfter } from "./seats.ts";
export { engineWork } from "./work.ts";
export { allIn, countIn, firstIn, nextAfter, objectsIn } from "./zones.ts";
