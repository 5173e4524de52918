import type { Id } from "stackwise/engine";

export type VerdictKind =
  /** Removal. */
  | "kills"
  | "mayKill"
  | "twoForOne"
  | "redundant"
  | "tooSmall"
  | "cannotKill"
  /** Counters. */
  | "counters"
  | "foils"
  | "canPay"
  | "cannotCounter"
  | "keepCounter"
  /** Threats. */
  | "saves"
  | "survives"
  | "cashesIn";

/** What reading the stack says of a move. Ids are those of the game before it. */
export interface Verdict {
  readonly kind: VerdictKind;
  readonly subject: Id;
  /** The stack entry or card that it has to do with. */
  readonly other?: Id | undefined;
  readonly points?: number;
}
