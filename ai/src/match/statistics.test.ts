import { Random } from "stackwise/engine";
import { expect, test } from "vitest";
import { PairedScore, wilson } from "./interval.ts";
import { rate } from "./ratings.ts";

const TRIALS = 1000;

function coverage(holdsTheTruth) {
  const random = new Random(1);
  return Array.from({ length: TRIALS }, () => holdsTheTruth(random)).filter(Boolean).length / TRIALS;
}

test("Wilson's interval", () => {
  expect(wilson(0.5, 100).map((end) => end.toFixed(4))).toEqual(["0.4038", "0.5962"]);
  expect(wilson(0, 10).map((end) => end.toFixed(4))).toEqual(["0.0000", "0.2775"]);
});

test.each([0, 0.9])(
  "a score's interval holds the truth 19 times in 20 when pairs agree with chance %f",
  (agreement) => {
    const share = coverage((random) => {
      const score = new PairedScore();
      for (let pair = 0; pair < 100; pair++) {
        const first = Number(random.fraction() < 0.6);
        score.add(pair, first);
        score.add(pair, random.fraction() < agreement ? first : Number(random.fraction() < 0.6));
      }
      return score.interval[0] <= 0.6 && 0.6 <= score.interval[1];
    });
    expect(Math.abs(share - 0.95)).toBeLessThan(0.025);
  },
);

test("ratings follow the Elo scale, and stay finite for a deck that never loses", () => {
  const [a, b] = rate(2, [{ a: 0, b: 1, score: 10 / 11, count: 1e6 }]);
  expect([a.elo, b.elo].map(Math.round)).toEqual([200, -200]);
  const [unbeaten] = rate(2, [{ a: 0, b: 1, score: 1, count: 100 }]);
  expect(unbeaten.elo).toBeGreaterThan(300);
  expect(unbeaten.interval[1]).toBeLessThan(2000);
});

test("a rating's interval holds the truth 95% of the time", () => {
  const truth = [150, 0, -150];
  const share = coverage((random) => {
    const meetings = [
      [0, 1],
      [0, 2],
      [1, 2],
    ].map(([a, b]) => {
      const chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
      const wins = Array.from({ length: 100 }, () => random.fraction() < chance).filter(Boolean).length;
      return { a, b, score: wins / 100, count: 100 };
    });
    const [low, high] = rate(3, meetings)[0].interval;
    return low <= 150 && 150 <= high;
  });
  expect(Math.abs(share - 0.95)).toBeLessThan(0.025);
});
