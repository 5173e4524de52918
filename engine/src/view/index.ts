export { answerLabel, effectsInWords, labelOf, labelsOf, moveLabel, optionLabel, type Reader } from "./labels.ts";
export { maskedCopy } from "./mask.ts";
export { narrator, tell } from "./narrate.ts";
export { type Player, Referee, type RefereeOptions } from "./referee.ts";
export { Sampler, seenCards, unseenCards } from "./sampler.ts";
export { type DeckKnowledge, SeatView } from "./seat-view.ts";
export { Session, type SessionOptions } from "./session.ts";
export { fingerprint, type Situation } from "./situation.ts";
export { type PackedSituation, packSituation, unpackSituation } from "./transfer.ts";
