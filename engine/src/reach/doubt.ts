import type { Cause } from "./cause.ts";
import { Part, type Reads } from "./reads.ts";

/** What one run of the resolver is unsure of, because of something that it could not enumerate. */
export class Doubt {
  parts = 0;
  /** The kinds of the instructions whose results are unsure. */
  readonly results: string[] = [];
  /** Null while nothing is in doubt. */
  cause: Cause | null = null;

  add(cause: Cause, parts: number, result?: string): void {
    this.parts |= result === undefined ? parts : parts | Part.Results;
    if (result !== undefined) this.results.push(result);
    if (this.cause === null || this.cause.certainty === "choice") this.cause = cause;
  }

  /** Why words that read these things are unsure, or null if they are not. */
  about({ parts, results }: Reads): Cause | null {
    return (parts & this.parts) !== 0 || results.some((kind) => this.results.includes(kind)) ? this.cause : null;
  }

  /** Results belong to one resolution. */
  forgetResults(): void {
    this.results.length = 0;
    this.parts &= ~(Part.Did | Part.Results);
  }
}
