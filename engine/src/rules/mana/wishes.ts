import { type Of, type Quantity, walk } from "../../card/index.ts";
import { chooseAmong, question } from "../../choice/ask.ts";
import { spellOut } from "../../keywords/spell-out.ts";
import { Mana, manaTypeNamed } from "../../profile/bits.ts";
import { symbolsFor } from "../../profile/mana-cost.ts";
import { once } from "../../profile/once.ts";
import type { Price } from "../../profile/price.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { profileOf } from "../../state/objects.ts";
import { covers, type Due } from "./afford.ts";
import { eachType } from "./options.ts";
import { supplyFor } from "./supplies.ts";
import type { Supply } from "./supply.ts";

/** A spell that asks what mana was spent on it is paid for with that mana, where its caster has it and wants to. */

/** For each thing that a face asks of its own mana, the types that would satisfy it. */
const wishesOf = once((face: Profile): number[][] => {
  const wishes = new Map<string, number[]>();
  const wish = (quantity: unknown, amount: number) => {
    const { kind, on, type, distinct } = quantity as Of<Quantity, "manaSpent">;
    if (kind !== "manaSpent" || on !== "self" || !(type ?? distinct)) return true;
    const types = type ? new Array<number>(amount).fill(manaTypeNamed(type)) : eachType(Mana.Colored);
    wishes.set(types.join(), types);
    return false;
  };
  walk(face.abilities.flatMap(spellOut), (node) =>
    node.kind === "compare" && typeof node.to === "number" ? wish(node.value, node.to) : wish(node, 1),
  );
  return [...wishes.values()];
});

/** Pins as much of a cost as can be paid to these types, hybrid symbols before generic mana. */
function pinned(supply: Supply, due: Due, types: readonly number[], reserved: readonly Id[]): Due {
  const fixed: number[] = [];
  let { generic } = due;
  let open = due.pips;
  for (const type of types) {
    const at = open.includes(type) ? open.indexOf(type) : open.findIndex((pip) => pip & type);
    const [rest, left] = at < 0 ? [open, generic - 1] : [open.toSpliced(at, 1), generic];
    if (left < 0 || !covers(supply, [...fixed, type, ...rest], left, reserved)) continue;
    fixed.push(type);
    [open, generic] = [rest, left];
  }
  return { pips: [...fixed, ...open].sort((a, b) => a - b), generic, life: due.life };
}

export function withWishes(game: Game, price: Price, due: Due, reserved: readonly Id[], frame: Frame): Due {
  const wishes = wishesOf(profileOf(game, frame.source));
  if (wishes.length === 0) return due;
  const supply = supplyFor(game, price, frame);
  const dues = [wishes.flat(), ...wishes].map((types) => pinned(supply, due, types, reserved));
  const distinct = [...new Map(dues.map((each) => [each.pips.join(), each])).values()];
  return chooseAmong(game, question(frame.actor, "mana", frame), distinct, ({ pips }) => ({ word: symbolsFor(pips) }));
}
