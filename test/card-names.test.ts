import { CardLibrary, Presenter, parseScenario, playToDecision } from "stackwise/engine";
import { expect, test } from "vitest";

function naming(hidden) {
  const { session } = playToDecision(
    parseScenario({
      name: "Naming",
      cards: ["Gag {W}\nSorcery\nChoose a nonland card name. Target player discards all cards with that name."],
      position: {
        players: [
          { battlefield: ["Plains"], hand: ["Gag"] },
          { battlefield: ["Grizzly Bears"], hand: [hidden] },
        ],
      },
      script: [
        { player: 0, cast: "Gag", targets: ["player1"] },
        { player: 0, resolve: "all" },
      ],
    }),
    new CardLibrary(),
  );
  return [session.view(0), session.decision];
}

test("the names on offer are those of fitting cards that were seen, whatever is hidden", () => {
  const [one, other] = ["Shock", "Murder"].map((hidden) => new Presenter(0).decision(...naming(hidden)));
  expect(one.options.map(({ label }) => label)).toEqual(["Gag", "Grizzly Bears", "(another name)"]);
  expect(other).toEqual(one);
});

test("a reply may spell out any card's name, but not a blank or a token's", () => {
  const [presenter, asked] = [new Presenter(0), naming("Shock")];
  const answer = presenter.answer(...asked, { name: "Lórien Revealed" });
  expect(presenter.reply(...asked, answer)).toEqual({ answer: { name: "Lórien Revealed" }, label: "Lórien Revealed" });
  for (const name of [" ", "Treasure Token"]) expect(() => presenter.answer(...asked, { name })).toThrow();
});
