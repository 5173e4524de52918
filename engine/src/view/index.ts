export { maskedCopy } from "./mask.ts";
export { type Player, Referee, type RefereeOptions } from "./referee.ts";
export { Sampler, seenCards, unseenCards } from "./sampler.ts";
export { type DeckKnowledge, SeatView } from "./seat-view.ts";
export { Session, type SessionOptions } from "./session.ts";
export { fingerprint, type Situation } from "./situation.ts";
