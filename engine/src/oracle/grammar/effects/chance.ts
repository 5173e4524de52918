import { list, phrase, type Rules, synonym, terminal } from "../rules.ts";

const SIDED: Record<string, number> = { four: 4, six: 6, eight: 8, ten: 10, twelve: 12, twenty: 20, 20: 20 };

const FLIPS_WON = { kind: "resultAmount", of: "flipCoin" } as const;

/** Coins and dice. */
export const chance: Rules = {
  command: [
    phrase("flip (a coin [until you lose a flip<untilLoss>]|{amount:number} coins)", { kind: "flipCoin" }),
    phrase("roll a {sides:die} [. {table:dieRows}]", { kind: "rollDie" }),
  ],
  die: [
    terminal(
      (text) => (/^d([2-9]|[1-9]\d{1,2})$/.test(text) ? Number(text.slice(1)) : undefined),
      (sides) => `d${sides}`,
    ),
    synonym("{sided} die"),
  ],
  sided: [
    terminal(
      (text) =>
        text.endsWith("-sided") && Object.hasOwn(SIDED, text.slice(0, -6)) ? SIDED[text.slice(0, -6)] : undefined,
      () => undefined,
    ),
  ],
  dieRows: [list("dieRow", ".", { between: "." })],
  dieRow: [phrase("{dieRange} : {effects:sentences}")],
  dieRange: [
    synonym("{digits}", undefined, { read: (only) => ({ from: only, to: only }) }),
    phrase("{from:digits} — {to:digits}"),
    phrase("{from:orMore}"),
  ],
  orMore: [
    terminal(
      (text) => (/^\d{1,3}\+$/.test(text) ? Number.parseInt(text, 10) : undefined),
      (from) => `${from}+`,
    ),
  ],
  simpleQuantity: [phrase("(the|that) result", { kind: "resultAmount", of: "rollDie" })],
  tally: [
    phrase("flips/flip you (win|won)", FLIPS_WON),
    synonym("coins/coin that (come/comes|came) up heads", FLIPS_WON),
  ],
  playerHappening: [
    phrase("(win(s)<on=winFlip>|lose(s)<on=loseFlip>) a coin flip"),
    phrase("roll(s) (a die|one or more dice)", { on: "rollDie" }),
  ],
};
