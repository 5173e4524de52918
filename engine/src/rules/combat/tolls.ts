import { confirm, question } from "../../choice/ask.ts";
import type { Answer, AttackDecision } from "../../choice/decision.ts";
import { Keyword } from "../../profile/bits.ts";
import { NO_MANA } from "../../profile/mana-cost.ts";
import { priceOf } from "../../profile/price.ts";
import { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id, Seat } from "../../state/ids.ts";
import { hasKeyword } from "../../state/objects.ts";
import { pay } from "../casting/costs.ts";
import { canAfford } from "../mana/afford.ts";
import { supplyOf } from "../mana/supplies.ts";
import { tollFor } from "../prohibitions.ts";
import { legalAttacks } from "./attack-legality.ts";

/** Costs to attack and to block. A declaration is pairs of a creature and what it attacks or blocks. */

type Declared = "attack" | "block";

const TOLL = { mana: "{X}" };

function totalToll(game: Game, on: Declared, pairs: Answer): number {
  let total = 0;
  for (let i = 0; i < pairs.length; i += 2) total += tollFor(game, pairs[i] as Id, on, pairs[i + 1] as Id);
  return total;
}

/** Attackers are tapped before the toll is paid, and so make no mana for it (CR 508.1f). */
function canPayTolls(game: Game, seat: Seat, on: Declared, pairs: Answer): boolean {
  const total = totalToll(game, on, pairs);
  if (total === 0) return true;
  const tapped = pairs.filter((id, at) => on === "attack" && at % 2 === 0 && !hasKeyword(game, id, Keyword.Vigilance));
  return canAfford(game, supplyOf(game, seat), NO_MANA, total, tapped);
}

/** Drops the last creatures that cost something, until the rest can be paid for. */
export function affordable(game: Game, seat: Seat, on: Declared, wanted: Answer): Answer {
  let pairs = wanted;
  for (let i = pairs.length - 2; i >= 0 && !canPayTolls(game, seat, on, pairs); i -= 2)
    if (tollFor(game, pairs[i] as Id, on, pairs[i + 1] as Id) > 0) pairs = pairs.toSpliced(i, 2);
  return pairs;
}

/** The attacker sees the price before paying it, and may call off the attacks that cost something. */
export function agreedAttacks(game: Game, decision: AttackDecision, pairs: Answer): Answer {
  const total = totalToll(game, "attack", pairs);
  if (total === 0 || confirm(game, question(decision.seat, "may"), `pay {${total}} to attack`)) return pairs;
  const free = pairs.filter((_, at) => tollFor(game, pairs[at & ~1] as Id, "attack", pairs[at | 1] as Id) === 0);
  return legalAttacks(game, decision, free);
}

/** Locks in the total, and returns the payment, to be made once attackers are tapped. */
export function tollsDue(game: Game, seat: Seat, on: Declared, pairs: Answer): () => void {
  const frame = new Frame(seat, seat);
  frame.x = totalToll(game, on, pairs);
  return () => pay(game, priceOf(TOLL), frame);
}
