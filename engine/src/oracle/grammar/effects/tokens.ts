import type { Face } from "../../../card/index.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const SACRIFICE = { kind: "sacrifice", what: "self" };
const ANY_COLOR = { kind: "addMana", options: ["{W}", "{U}", "{B}", "{R}", "{G}"] };
const DRAW = { kind: "draw", amount: 1 };
const DISCARD = { kind: "discard", what: { kind: "choose", filter: { zone: "hand" } } };

const predefined = (subtype: string, cost: object, effect: object) =>
  phrase(`${subtype} tokens/token`, {
    name: `${subtype} Token`,
    types: ["artifact"],
    subtypes: [subtype],
    abilities: [{ kind: "activated", cost, effects: [effect] }],
  });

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
  ],
  tokenArrival: [phrase("[tapped and<tapped>] attacking<attacking>")],
  token: [
    // CR 111.10.
    predefined("Treasure", { tap: true, actions: [SACRIFICE] }, ANY_COLOR),
    predefined("Gold", { actions: [SACRIFICE] }, ANY_COLOR),
    predefined("Food", { mana: "{2}", tap: true, actions: [SACRIFICE] }, { kind: "gainLife", amount: 3 }),
    predefined("Clue", { mana: "{2}", actions: [SACRIFICE] }, DRAW),
    predefined("Blood", { mana: "{1}", tap: true, actions: [DISCARD, SACRIFICE] }, DRAW),
    phrase("{tokenFace} [named {name:name}] [with {abilities:grantedAbilities}]", undefined, named),
    synonym("{tokenFace} with {abilities:grantedAbilities} named {name:name}", undefined, named),
    synonym("{tokenFace}. (it has|they have) {abilities:quotedAbilities}", undefined, named),
  ],
  tokenFace: [
    phrase(
      "[{supertypes.0:supertype}] [{power:digits} / {toughness:digits}] ({colors:allColors}|colorless) [{subtypes:allSubtypes}] {types:allTypes} tokens/token",
    ),
  ],
};
