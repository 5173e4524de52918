import { COLORS } from "../../../card/index.ts";
import { SAME_SUBJECT } from "../../link/surface.ts";
import { pick, rewrite, same, type Tree } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

const gainsOneOf = ({ what, pump, abilities, duration }: Tree & { abilities: unknown[] }) => ({
  kind: "oneOf",
  options: abilities.map((ability, index) => [
    {
      kind: "modify",
      what: index === 0 ? what : SAME_SUBJECT,
      modifications: [...(pump ? [pump] : []), { kind: "gain", abilities: [ability] }],
      duration,
    },
  ]),
});

function protectedFromOneOf({ quality, ...rest }: Tree) {
  const qualities = [...(quality ? [quality] : []), ...COLORS.map((color) => ({ colors: [color] }))];
  return gainsOneOf({
    ...rest,
    abilities: qualities.map((filter) => ({ kind: "keyword", keyword: "protection", filter })),
  });
}

function protectionWords(effect: unknown) {
  const first = pick(effect, ["options", "0", "0"]) as Tree | undefined;
  const words = first && { what: first.what, duration: first.duration };
  const apartFromSubjects = (value: unknown) => rewrite(value, (_, key) => (key === "what" ? "self" : undefined));
  return words && same(apartFromSubjects(protectedFromOneOf(words)), apartFromSubjects(effect)) ? [words] : [];
}

/** Gaining one of several keywords, which is a choice among instructions. */
export const keywordChoices: Rules = {
  instruction: [
    phrase(
      "{what:object} gains protection from [{quality:quality} or from] the color of your choice {duration:duration}",
      undefined,
      { read: protectedFromOneOf, write: protectionWords },
    ),
    synonym("{what:subject!} gain(s) [your choice of] {abilities:keywordOptions} {duration:duration}", undefined, {
      read: gainsOneOf,
    }),
    synonym(
      "{what:object} @one {pump:pump+} and gains your choice of {abilities:keywordOptions} {duration:duration}",
      undefined,
      { read: gainsOneOf },
    ),
  ],
  keywordOptions: [list("keyword", "or", { min: 2 })],
};
