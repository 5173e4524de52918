import type { Cost, Effect } from "../../card/index.ts";
import { chooseNumber, confirm, pick, question } from "../../choice/ask.ts";
import type { ManaCost } from "../../profile/mana-cost.ts";
import { type Price, priceOf } from "../../profile/price.ts";
import { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { seatAfter } from "../../state/seats.ts";
import { objectsIn } from "../../state/zones.ts";
import { canAfford } from "../mana/afford.ts";
import { supplyFor } from "../mana/supplies.ts";
import { largestX } from "./announce.ts";
import { pay } from "./costs.ts";

/** Generic mana that is paid with cards from the graveyard, or by another player. */

export const delvable = (game: Game, { actor, source }: Frame) =>
  objectsIn(game, actor, Zone.Graveyard).filter((id) => id !== source);

const DELVE: Effect = {
  kind: "exile",
  what: { kind: "choose", filter: { zone: "graveyard", controller: "you" }, upTo: true },
};

/** CR 702.66a: at least as many cards as the mana falls short by. */
export function chooseDelved(
  game: Game,
  price: Price,
  mana: ManaCost,
  extra: number,
  reserved: readonly Id[],
  frame: Frame,
): readonly Id[] {
  const cards = delvable(game, frame);
  const supply = supplyFor(game, price, frame);
  let fewest = 0;
  while (fewest < cards.length && !canAfford(game, supply, mana, extra - fewest, reserved)) fewest++;
  return pick(
    game,
    question(frame.actor, "choose", frame, DELVE),
    cards,
    fewest,
    Math.max(fewest, mana.generic + extra),
  );
}

const PAY_X: Cost = { mana: "{X}" };

/** CR 702.132a. Returns how much the other player paid. */
export function askForAssistance(game: Game, generic: number, frame: Frame): number {
  const helper = new Frame(frame.source, seatAfter(game, frame.actor));
  const most = Math.min(generic, largestX(game, priceOf(PAY_X), helper));
  if (most <= 0 || !confirm(game, question(frame.actor, "optionalCost", frame), "assist")) return 0;
  helper.x = chooseNumber(game, question(helper.actor, "amount", frame), 0, most);
  pay(game, priceOf(PAY_X), helper);
  return helper.x;
}
