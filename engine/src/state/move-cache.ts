import type { Move } from "../choice/decision.ts";
import type { Seat } from "./ids.ts";

/** Most priorities follow one another with nothing changed, so each seat's last moves are kept, for each timing. */
export class MoveCache {
  private readonly versions: number[];
  private readonly moves: (readonly Move[])[];

  constructor(seats: number) {
    this.versions = new Array<number>(2 * seats).fill(-1);
    this.moves = new Array<readonly Move[]>(2 * seats).fill([]);
  }

  get(seat: Seat, sorceryTiming: boolean, version: number): readonly Move[] | null {
    const at = 2 * seat + (sorceryTiming ? 1 : 0);
    return this.versions[at] === version ? (this.moves[at] as readonly Move[]) : null;
  }

  set(seat: Seat, sorceryTiming: boolean, version: number, moves: readonly Move[]): void {
    const at = 2 * seat + (sorceryTiming ? 1 : 0);
    this.versions[at] = version;
    this.moves[at] = moves;
  }
}
