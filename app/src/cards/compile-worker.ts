import { compileCard, type OracleCard } from "stackwise/engine";

/** For each card, the clause that stops it, or null. */
export default (cards: readonly OracleCard[]): (string | null)[] =>
  cards.map((card) => compileCard(card)).map((compiled) => (compiled.supported ? null : compiled.clause));
