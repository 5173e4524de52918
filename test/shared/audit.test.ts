import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { compileCard } from "stackwise/engine";
import { expect, test } from "vitest";

// A word has left its mark if the card compiles to something else, or to nothing, once that word is changed.

const NUMBERS = "one two three four five six seven eight nine ten eleven".split(" ");

const CHANGES = {
  "a numeral": [/\d+/g, (digits) => String(Number(digits) + 1)],
  "a number word": [
    /\b(one|two|three|four|five|six|seven|eight|nine|ten)\b/g,
    (word) => NUMBERS[NUMBERS.indexOf(word) + 1],
  ],
  X: [/\bX\b/g, () => "7"],
  may: [/\bmay /g, () => ""],
  "up to": [/\bup to /g, () => ""],

  other: [/\b(an)?other (?=target)|\bother |\banother\b/g, (words) => (words === "another" ? "a" : "")],
  until: [
    /(?<=[Uu]ntil )(end of turn|end of combat|your next turn|the end of your next turn)/g,
    (end) => (end === "end of turn" ? "end of combat" : "end of turn"),
  ],
  // A second number of modes can only be in place of the first.
  instead: [/(?<!choose [^.]*) instead\b/g, () => ""],
  unless: [/ unless [^,.\n"]*/g, () => ""],
};

/** Wordings in which the word in brackets adds nothing to the rest. */
const IDLE = [/\[another\] \S+ counter/, /[Dd]raw \[another\] card/, /\[other \][^.]* before it/];

const file = new URL("../../../shared/cards/oracle-cards.jsonl.gz", import.meta.url);
const faces = gunzipSync(readFileSync(file))
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .flatMap((oracle) => {
    const { card } = compileCard(oracle);
    return card ? (oracle.card_faces ?? [oracle]).map((face) => ({ oracle, face, card })) : [];
  });

/** Reminder text, ability words and flavor words mean nothing (CR 207.2). */
const rulesOf = (face) =>
  (face.oracle_text ?? "")
    .replace(/ ?\([^()\n]*\)/g, "")
    .replace(/(?<=^|• |— )\p{Lu}[^—:{"•|.\n]{2,40}(?= — \S)/gmu, withoutFigures);

const withoutFigures = (label) =>
  /^(Suspend|Awaken|Reinforce|Impending|Choose)/.test(label) ? label : label.replace(/\d/g, "");

function withText({ oracle, face }, text) {
  const changed = { ...face, oracle_text: text };
  return oracle === face
    ? changed
    : { ...oracle, card_faces: oracle.card_faces.map((each) => (each === face ? changed : each)) };
}

/** Each place where the change makes no difference. A line that many cards share is tried on the first. */
function audit([pattern, change]) {
  const tried = new Set();
  const unmarked = [];
  for (const entry of faces) {
    const text = rulesOf(entry.face);
    for (const { 0: words, index } of text.matchAll(pattern)) {
      const [before, after] = [text.slice(0, index), text.slice(index + words.length)];
      const place = `${before.split("\n").at(-1)}[${words}]${after.split("\n")[0]}`;
      const shape = place.replaceAll(entry.face.name, "~").replace(/\d+|\{[WUBRG]\}/g, "#");
      if (tried.has(shape) || IDLE.some((wording) => wording.test(place))) continue;
      tried.add(shape);
      const { card } = compileCard(withText(entry, before + change(words) + after));
      if (isDeepStrictEqual(card, entry.card)) unmarked.push(`${entry.face.name}: ${place}`);
    }
  }
  return { tried: tried.size, unmarked };
}

test.each(Object.entries(CHANGES))("%s in a supported card's text leaves its mark in the definition", (_, change) => {
  const { tried, unmarked } = audit(change);
  expect(tried).toBeGreaterThan(100);
  expect(unmarked).toEqual([]);
});
