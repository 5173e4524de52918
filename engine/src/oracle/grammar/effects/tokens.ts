import type { Face } from "../../../card/index.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

const SACRIFICE = { kind: "sacrifice", what: "self" };
const ANY_COLOR = { kind: "addMana", options: ["{W}", "{U}", "{B}", "{R}", "{G}"] };
const DRAW = { kind: "draw", amount: 1 };
const DISCARD = { kind: "discard", what: { kind: "choose", filter: { zone: "hand" } } };

const artifact = (subtype: string, cost: object, effect: object) =>
  ({
    name: `${subtype} Token`,
    types: ["artifact"],
    subtypes: [subtype],
    abilities: [{ kind: "activated", cost, effects: [effect] }],
  }) as Face;

const CLUE = artifact("Clue", { mana: "{2}", actions: [SACRIFICE] }, DRAW);

/** CR 111.10. */
const PREDEFINED = [
  artifact("Treasure", { tap: true, actions: [SACRIFICE] }, ANY_COLOR),
  artifact("Gold", { actions: [SACRIFICE] }, ANY_COLOR),
  artifact("Food", { mana: "{2}", tap: true, actions: [SACRIFICE] }, { kind: "gainLife", amount: 3 }),
  artifact("Blood", { mana: "{1}", tap: true, actions: [DISCARD, SACRIFICE] }, DRAW),
  CLUE,
];

/** CR 111.4. */
const defaultName = (face: Face) => [...(face.subtypes ?? []), "Token"].join(" ");

const named = {
  read: (face: Face) => ({ ...face, name: face.name ?? defaultName(face) }),
  write: ({ name, ...face }: Face) => [name === defaultName(face as Face) ? face : { name, ...face }],
};

export const tokens: Rules = {
  action: [
    phrase("create(s) {howMany!} [tapped<tapped>] {token:token+} [(that are/'s|that are/is) {tokenArrival}]", {
      kind: "createToken",
    }),
    synonym("create(s) a number of [tapped<tapped>] @many {token:token+} equal to {amount:quantity}", {
      kind: "createToken",
    }),
    phrase("get(s) a emblem with {abilities:quotedAbilities}", { kind: "emblem" }),
    synonym("investigate(s) (twice<amount=2>|{amount:number} times|<amount=1>)", { kind: "createToken", token: CLUE }),
  ],
  tokenArrival: [phrase("[tapped and<tapped>] attacking<attacking>")],
  token: [
    ...PREDEFINED.map((face) => phrase(`${face.subtypes} tokens/token`, face)),
    phrase("{tokenFace} [named {name:name}] [with {abilities:grantedAbilities}]", undefined, named),
    synonym("{tokenFace} with {abilities:grantedAbilities} named {name:name}", undefined, named),
    synonym("{tokenFace}. (it has|they have) {abilities:quotedAbilities}", undefined, named),
  ],
  tokenFace: [
    phrase(
      "[{supertypes.0:supertype}] [{power:digits} / {toughness:digits}] ({colors:allColors}|colorless) [{subtypes:allSubtypes}] {types:allTypes} tokens/token",
    ),
  ],
  compound: [synonym("create {tokenBatches}")],
  tokenBatches: [list("tokenBatch", "and", { min: 2 })],
  tokenBatch: [synonym("{howMany!} {token:token+}", { kind: "createToken" })],
};
