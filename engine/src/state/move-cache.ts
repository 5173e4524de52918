import type { Move } from "../choice/decision.ts";
import type { Seat } from "./ids.ts";

export enum Timing {
  Instant,
  Sorcery,
}

/** Stands beside the zones' bits, for cards that an effect lets a player play from wherever they are. */
export const PERMITTED = 1 << 8;

const EVERY_ZONE = 0xff | PERMITTED;

/** Most priorities follow one another with nothing changed, so each seat's last moves are kept, for each timing. */
export class MoveCache {
  private readonly versions: number[];
  private readonly moves: (readonly Move[])[];

  /** For each seat and timing, a bit for each zone that may hold something with an action. A scan clears it. */
  private readonly zones: number[];

  constructor(seats: number) {
    this.zones = new Array<number>(2 * seats).fill(EVERY_ZONE);
    this.versions = new Array<number>(2 * seats).fill(-1);
    this.moves = new Array<readonly Move[]>(2 * seats).fill([]);
  }

  get(seat: Seat, timing: Timing, version: number): readonly Move[] | null {
    const at = 2 * seat + timing;
    return this.versions[at] === version ? (this.moves[at] as readonly Move[]) : null;
  }

  zonesToScan(seat: Seat, timing: Timing): number {
    return this.zones[2 * seat + timing] as number;
  }

  setZonesToScan(seat: Seat, timing: Timing, zones: number): void {
    this.zones[2 * seat + timing] = zones;
  }

  /** Something has come into a seat's zones, or changed there, that may have actions at these timings. */
  expect(seat: Seat, instantZones: number, sorceryZones: number): void {
    this.zones[2 * seat] = this.zonesToScan(seat, Timing.Instant) | instantZones;
    this.zones[2 * seat + 1] = this.zonesToScan(seat, Timing.Sorcery) | sorceryZones;
  }

  expectPermissions(): void {
    for (let at = 0; at < this.zones.length; at++) this.zones[at] = (this.zones[at] as number) | PERMITTED;
  }

  expectAnything(): void {
    for (let at = 0; at < this.zones.length; at++) this.zones[at] = EVERY_ZONE;
  }

  set(seat: Seat, timing: Timing, version: number, moves: readonly Move[]): void {
    const at = 2 * seat + timing;
    this.versions[at] = version;
    this.moves[at] = moves;
  }
}
