import { CardLibrary } from "stackwise/engine";
import { expect, test } from "vitest";
import { checkDeck } from "./check.ts";
import { parseDeckList } from "./parse-deck.ts";

const card = (name, more = {}) => ({ name, type_line: "Instant", ...more });
const oracle = [
  card("Mountain", { type_line: "Basic Land — Mountain", legalities: { vintage: "legal" } }),
  card("Zap", { legalities: { vintage: "legal" } }),
  card("Huge Zap", { legalities: { vintage: "restricted" } }),
  card("Ante Up", { legalities: { vintage: "banned" } }),
  card("Rat Pack", {
    oracle_text: "A deck can have any number of cards named Rat Pack.",
    legalities: { vintage: "legal" },
  }),
  ...["Turn // Burn", "Kor's Ward", "1999 Champion", "Suit (Used)", "Summon: Yak"].map((name) => card(name)),
];
const library = new CardLibrary({ oracle });
const check = (text, format?) => checkDeck(parseDeckList(text, library), library, format);
const read = (text) => {
  const { main, sideboard } = check(text);
  return { main, sideboard };
};

const DECK = { main: { Zap: 4, "Turn // Burn": 1, Mountain: 55 }, sideboard: { "Kor's Ward": 2 } };

test.each(
  Object.entries({
    plain: "4 Zap\n1 Turn // Burn\n55 Mountain\n\n2 Kor's Ward\n",
    windows: "\ufeff4x zap\r\nTURN\r\n55\tMountain \r\n\r\n\r\n2 x Kor’s Ward\r\n\r\n",
    "titled for a face": "Burn\n4 Zap\n1 Turn/Burn\n55 Mountain\nSideboard:\n2 Kor's Ward",
    "titled for a card": "Zap\n\n4 Zap\n1 Turn\n55 Mountain\n\n2 Kor's Ward",
    "titled with a number": "2024 Worlds deck\n4 Zap\n1 Turn\n55 Mountain\n\n2 Kor's Ward",
    pasted: '```text\n4 [[Zap]]\n1 **Turn**\n55 Mountain\n\n2 "Kor\'s Ward"\n```',
    grouped: "4 Zap\n1 Turn\n\n55 Mountain\n\n2 Kor's Ward",
    "double spaced": "4 Zap\n\n1 Turn\n\n55 Mountain\n\n1 Kor's Ward\n\n1 Kor's Ward",
    headed:
      "Instants (5)\n- Zap x4\n1 Turn # flexible\n\nLands: 55\n55 Mountain // basics\n\n// Sideboard (2)\n2 Kor's Ward\n\nMaybeboard\n1 Huge Zap",
    arena:
      "About\nName Zaps\n\nCompanion\n1 Kor's Ward (ABC) 1\n\nDeck\n4 Zap (AB1) 12a\n1 Turn /// Burn (X) 3 *F*\n55 Mountain\n\nSideboard\n2 Kor's Ward (ABC) 1",
    forge:
      "[metadata]\nName=Zaps\nDeck Type=constructed\n[Sideboard]\n2 Kor's Ward|ABC\n[Main]\n4 Zap+|ABC|2\n1 Turn // Burn|X\n55 Mountain",
    xmage:
      "NAME:Zaps\n4 [ABC:1*] Zap\nSB: 2 [ABC:2] Kor's Ward\n1 [X:3] Turn // Burn\n\n55 [] Mountain\nLAYOUT MAIN:(1,1)|([ABC:1])",
    archidekt:
      "4x Zap (abc) 1 [Tokens] ^Have,#fff^\n2x Kor's Ward (abc) 2 [Sideboard]\n1x Turn // Burn [Removal]\n55x Mountain [Land]\n1x Huge Zap [Maybeboard{noDeck}{noPrice},Ramp]",
    mtgo: '<?xml version="1.0"?><Deck><Cards Quantity="4" Sideboard="false" Name="Zap"/><Cards Quantity="2" Sideboard="true" Name="Kor&#39;s Ward"/><Cards Quantity="1" Name="Turn/Burn"/><Cards Quantity="55" Name="Mountain"/></Deck>',
    cockatrice:
      '<cockatrice_deck><zone name="main"><card number="4" name="Zap"/><card name="Turn"/><card number="55" name="Mountain"/></zone><zone name="side"><card number="2" name="Kor&apos;s Ward"/></zone><zone name="tokens"><card name="Goblin"/></zone></cockatrice_deck>',
    octgn:
      '<deck><section name="Main"><card qty="4">Zap</card><card qty="1">Turn</card><card qty="55">Mountain</card></section><section name="Sideboard"><card qty="2">Kor\'s Ward</card></section></deck>',
    csv: '"Count","Tradelist Count","Name","Board"\n"4","9","Zap","mainboard"\n1,0,Turn // Burn,mainboard\n55,0,Mountain,\n2,0,Kor\'s Ward,sideboard\n1,0,Huge Zap,maybeboard',
    spreadsheet:
      "My deck;;\nCard Name;Quantity;Sideboarded\nZap;4;No\n;;\nTurn;1;No\nMountain;55;No\nKor's Ward;2;Yes\nTotal;62;",
    "archidekt csv":
      "4,Zap,Alpha,abc,Burn\n1,Turn // Burn,Alpha,abc,Burn\n55,Mountain,Alpha,abc,Land\n2,Kor's Ward,Alpha,abc,Sideboard",
  }),
)("%s", (_, text) => {
  expect(read(text)).toEqual(DECK);
});

test.each([
  ["36 Zap\n\n24 Mountain", 60, 0],
  ["40 Zap\n\n20 Mountain", 60, 0],
  ["23 Zap\n\n17 Mountain", 40, 0],
  ["20 Zap\n\n28 Turn\n\n12 Huge Zap", 60, 0],
  ["40 Mountain\n\n20 Zap", 40, 20],
  ["41 Mountain\n\n30 Zap", 41, 30],
  ["58 Mountain\n\n15 Zap", 58, 15],
  ["30 Zap\n\n28 Mountain\n\n15 Turn", 58, 15],
  ["11 Mountain\n\n4 Zap", 11, 4],
  ["60 Mountain\n\n20 Zap", 60, 20],
  ["60 Zap\n\n20 Mountain\n\n15 Turn", 80, 15],
  ["60 Zap\n\nLands\n10 Mountain", 70, 0],
])("blank lines in %j leave %i and %i", (text, main, sideboard) => {
  expect(check(text).size).toEqual({ main, sideboard });
});

test("punctuation and numbers inside a name are kept", () => {
  expect(read("1999 Champion\n2 Suit (Used) (ABC) 5\nSummon: Yak").main).toEqual({
    "1999 Champion": 1,
    "Suit (Used)": 2,
    "Summon: Yak": 1,
  });
});

test("a mistyped first card is reported rather than taken for a title", () => {
  expect(check("Zpa\n59 Mountain").unknown).toEqual(["Zpa"]);
  expect(check("Zpa\n60 Mountain")).toMatchObject({ name: "Zpa", unknown: [] });
});

test.each([
  ["4 Zap\n-1 Mountain", 'line 2: the count "-1"'],
  ["4 Zap\n99999999 Mountain", "line 2: the count"],
  ["900 Zap\n900 Mountain", "at most 1000"],
  ["// nothing", "lists no cards"],
  ['<Deck>\n<Cards Quantity="two" Name="Zap"/></Deck>', 'line 2: the count "two"'],
  ["<Deck>\n<Cards>\n</Deck>", "line 3: not valid XML"],
  ["<html/>", "not an MTGO"],
  ['Count,Name\n1,Zap\n2,"Mountain', "line 3: not valid CSV"],
])("%j is refused", (text, message) => {
  expect(() => parseDeckList(text, library)).toThrow(message);
});

test("a commander is kept out of the main deck, and the format is named", () => {
  const checked = check("Commander\n1 Zap\n\n99 Mountain");
  expect(checked).toMatchObject({ commanders: { Zap: 1 }, main: { Mountain: 99 }, playable: false });
  expect(checked.problems[0].message).toContain("Commander");
});

test("legality counts size, copies with the sideboard, and each card's status", () => {
  const faults = (text) =>
    check(text, "vintage")
      .problems.filter(({ code }) => code === "illegal-deck")
      .map(({ message }) => message);
  expect(check("4 Zap\n1 Huge Zap\n25 Rat Pack\n30 Mountain", "vintage").legal).toBe(true);
  expect(faults("4 Zap\n2 Huge Zap\n1 Ante Up\nSB: 1 Zap\nSB: 15 Mountain")).toEqual([
    "the main deck has 7 of the 60 cards that it needs",
    "the sideboard has 16 cards, where the limit is 15",
    "5 copies of Zap, where the limit is 4",
    "2 copies of Huge Zap, where the limit is 1",
    "Ante Up is banned in vintage",
  ]);
  expect(check("1 Turn\n59 Mountain", "vintage").legal).toBeNull();
});
