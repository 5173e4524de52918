import { phrase, type Rules, synonym, wording } from "../rules.ts";

/** Life, turns and the end of the game. */
export const playerEffects: Rules = {
  action: [
    phrase("gain(s) {life}", { kind: "gainLife" }),
    phrase("lose(s) {life}", { kind: "loseLife" }),
    phrase("win(s) the game", { kind: "win" }),
    phrase("lose(s) the game", { kind: "lose" }),
  ],
  life: [
    phrase("{amount:numeral} life"),
    phrase("life equal to {amount:quantity}"),
    synonym("half {amount.of.of:whose} life, rounded (up<amount.round=up>|down<amount.round=down>)", {
      amount: { kind: "half", of: { kind: "stat", stat: "life" } },
    }),
  ],
  plainInstruction: [
    phrase("exchange life totals with {between.of.1:player}", {
      kind: "exchangeLife",
      between: { kind: "union", of: ["you"] },
    }),
    phrase("[have] {between:players} exchange life totals", { kind: "exchangeLife" }),
    synonym("double your life total", {
      kind: "setLife",
      amount: { kind: "product", of: [2, { kind: "stat", stat: "life", of: "you" }] },
    }),
    phrase("{who:whose} life total becomes {amount:quantity}", { kind: "setLife" }),
    wording("your life total becomes {amount:quantity}", { kind: "setLife" }),
    phrase("you get {amount:energy}", { kind: "putCounters", on: "you", counter: "energy" }),
    phrase("you get {amount:number} {E}", { kind: "putCounters", on: "you", counter: "energy" }),
    synonym("you get a amount of {E} equal to {amount:quantity}", {
      kind: "putCounters",
      on: "you",
      counter: "energy",
    }),
    phrase("{on:player!} get(s) {counters}", { kind: "putCounters" }),
    phrase("you may pay any amount of {E}", {
      kind: "removeCounters",
      from: "you",
      counter: "energy",
      amount: { kind: "counters", counter: "energy", on: "you" },
      upTo: true,
    }),
  ],
};
