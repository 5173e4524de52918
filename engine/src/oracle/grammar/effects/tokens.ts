import type { Ability } from "../../../card/ability.ts";
import type { Effect } from "../../../card/effect.ts";
import type { Face } from "../../../card/index.ts";
import type { Of } from "../../../card/node.ts";
import type { Replacement } from "../../../card/replacement.ts";
import { BASIC_LAND_TYPES, COLORS } from "../../../card/vocabulary.ts";
import { creatureToken } from "../../../keywords/parts.ts";
import { CLUE, INCUBATOR, isPredefined, PREDEFINED_TOKENS, ROLES } from "../../../keywords/tokens.ts";
import { kindOf, ownParts, pick, rewrite, same } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym, wording } from "../rules.ts";

/** CR 111.4. */
const defaultName = (face: Face) => [...(face.subtypes ?? []), "Token"].join(" ");

const named = {
  read: (face: Face) => ({ ...face, name: face.name ?? defaultName(face) }),
  write: ({ name, ...face }: Face) => [name === defaultName(face as Face) ? face : { name, ...face }],
};

type Creation = Of<Effect, "createToken">;

/** A face holds only numbers, so the X of an X/X token is said as an exception to a 0/0. */
const sized = {
  read({ token, ...creation }: Creation) {
    const { power = 0, toughness = 0 } = token ?? {};
    if (typeof power === "number" && typeof toughness === "number") return { ...creation, token };
    return {
      ...creation,
      token: { ...token, power: 0, toughness: 0 },
      except: [{ kind: "setStats", power, toughness }],
    };
  },
  write({ except, ...creation }: Creation) {
    if (!creation.token || !except) return creation.token ? [creation] : [];
    const [size] = except;
    return except.length === 1 && size?.kind === "setStats"
      ? [{ ...creation, token: { ...creation.token, power: size.power, toughness: size.toughness } }]
      : [];
  },
};

function eachKindOf({ event }: Replacement): Effect[] | undefined {
  const subtypes = pick(event, ["subject", "filter", "subtypes"]) as string[] | undefined;
  const [first, ...others] = PREDEFINED_TOKENS.filter((token) => subtypes?.includes(String(token.subtypes))).map(
    (token) => ({ token, amount: "eventAmount" as const }),
  );
  return first && others.length > 0 && others.length + 1 === subtypes?.length
    ? [{ kind: "createToken", ...first, others }]
    : undefined;
}

const oneOfEach = {
  read: (replacement: Replacement) => eachKindOf(replacement) && { ...replacement, effects: eachKindOf(replacement) },
  write: ({ effects, ...replacement }: Replacement) =>
    effects && same(effects, eachKindOf(replacement)) ? [replacement] : [],
};

const INCUBATE = { kind: "createToken", ...INCUBATOR, withCounters: { counter: "+1/+1" } } as const;
const TIMES = "(<amount=1>|twice<amount=2>|{amount:number} times)";

/** What the token "has" is part of its text, and so is copied, unlike what it "gains" (CR 111.3). */
function withText({ effects, abilities }: { effects: Effect[]; abilities: Ability[] }) {
  const [creation, another] = ownParts(effects, (part) => kindOf(part) === "createToken") as Creation[];
  if (!creation?.token || another || creation.others || isPredefined(creation.token)) return undefined;
  const token = { ...creation.token, abilities: [...(creation.token.abilities ?? []), ...abilities] };
  return rewrite(effects, (part) => (part === creation ? { ...creation, token } : undefined));
}

export const tokens: Rules = {
  action: [
    phrase(`incubate(s) {withCounters.amount:numeral} ${TIMES}`, INCUBATE),
    phrase(
      "create(s) {howMany!} [tapped<tapped>] {token:token+} [(that are/'s|that are/is) {tokenArrival}] [attached to {attachedTo:object}]",
      { kind: "createToken" },
      sized,
    ),
    synonym(
      "create(s) {howMany!} tapped and attacking {token:token+}",
      { kind: "createToken", tapped: true, attacking: true },
      sized,
    ),
    synonym("create(s) {token:legendaryToken}", { kind: "createToken", amount: 1 }, sized),
    synonym(
      "create(s) a number of [tapped<tapped>] @many {token:token+} equal to {amount:quantity}",
      { kind: "createToken" },
      sized,
    ),
    phrase("get(s) a emblem with {abilities:quotedAbilities}", { kind: "emblem" }),
    synonym("investigate(s) (twice<amount=2>|{amount:number} times|<amount=1>)", { kind: "createToken", token: CLUE }),
    phrase("create(s) {tokenBatches}", undefined, {
      read: ([first, ...others]: object[]) => ({ kind: "createToken", ...first, others }),
      write: ({ kind, others, ...first }: Creation) => (kind === "createToken" && others ? [[first, ...others]] : []),
    }),
    // Only before "instead", which supplies the token.
    synonym("create(s) {amount:number} of those tokens", { kind: "createToken" }),
    synonym("create(s) {options.0.0:tokenBatch} or {options.1.0:tokenBatch}", { kind: "oneOf" }),
  ],
  tokenArrival: [phrase("[tapped and<tapped>] attacking<attacking>")],
  token: [
    ...PREDEFINED_TOKENS.map((face) => phrase(`${face.subtypes} tokens/token`, face)),
    ...ROLES.map((face) => phrase(`${face.name} Role tokens/token`, face)),
    synonym("Walker tokens/token", { ...creatureToken(2, 2, ["black"], "Zombie"), name: "Walker" }),
    phrase("{tokenFace} [named {name:name}] [with {abilities:grantedAbilities}]", undefined, named),
    synonym("{tokenFace} with {abilities:grantedAbilities} named {name:name}", undefined, named),
    synonym(
      "{tokenFace} [named {name:name}]. (it has|they have|the token has|those creatures have) {abilities:quotedAbilities}",
      undefined,
      named,
    ),
    synonym("{face:tokenFace} with {keywords:keywordList}. (it has|they have) {quoted:quotedAbilities}", undefined, {
      read: ({ face, keywords, quoted }: { face: Face; keywords: Ability[]; quoted: Ability[] }) =>
        named.read({ ...face, abilities: [...keywords, ...quoted] }),
    }),
    synonym(
      "{tokenFace} [named {name:name}] that is every basic land type",
      { subtypes: [...BASIC_LAND_TYPES] },
      named,
    ),
    synonym(
      "{power:digits} / {toughness:digits} {subtypes:allSubtypes} {types:allTypes} tokens/token [with {abilities:grantedAbilities}] (that's|that are) all colors",
      { colors: [...COLORS] },
      named,
    ),
    synonym("{tokenFace}. those tokens have {abilities:quotedAbilities}", undefined, named),
    phrase(
      "{tokenFace} with [base] power equal to {power:quantity} and [base] toughness equal to {toughness:quantity}",
      undefined,
      named,
    ),
    synonym("{tokenFace} with base power and toughness each equal to {power:quantity}", undefined, {
      read: (face: Face) => named.read({ ...face, toughness: face.power }),
    }),
  ],

  tokenFace: [
    phrase(
      "[{supertypes.0:supertype}] [{power:numeral} / {toughness:numeral}] ({colors:allColors}|colorless) [{subtypes:allSubtypes}] {types:allTypes} tokens/token",
    ),
  ],
  tokenBatches: [list("plainBatch", "and", { min: 2 })],
  plainBatch: [phrase("{howMany!} [tapped<tapped>] {token:token+}")],
  tokenBatch: [phrase("{howMany!} [tapped<tapped>] {token:token+}", { kind: "createToken" }, sized)],
  legendaryToken: [synonym("{name:name}, a @one {tokenFace} [with {abilities:grantedAbilities}]")],
  replacement: [
    phrase(
      "if {tokensCreated}, (twice<change.times=2>|three times<change.times=3>) that many of those tokens are created instead",
      { change: { kind: "amount" } },
    ),
    phrase("if {tokensCreated}, those tokens plus {effects.0:tokenBatch} (are|is) created instead", {
      change: { kind: "amount", add: 0 },
    }),
    synonym(
      "if a effect would create one or more tokens [under your control<event.player=you>], it creates twice that many of those tokens instead",
      { event: { on: "createTokens" }, change: { kind: "amount", times: 2 } },
    ),
    phrase("if {tokensCreated}, {effects.0:tokenBatch} are created instead", { change: { kind: "skip" } }),
    synonym("if {tokensCreated}, instead create those tokens plus {effects.0:tokenBatch}", {
      change: { kind: "amount", add: 0 },
    }),
    phrase("if {tokensCreated}, instead create one of each", { change: { kind: "skip" } }, oneOfEach),
  ],
  tokensCreated: [
    phrase("one or more {event:tokensOfAKind} would be created", { event: { on: "createTokens" } }),
    phrase("you would create (one or more {event:tokensOfAKind}|a @one {event:tokensOfAKind+})", {
      event: { on: "createTokens", player: "you" },
    }),
    synonym("one or more {event:tokensOfAKind} would be created under your control", {
      event: { on: "createTokens", player: "you" },
    }),
  ],
  playerHappening: [
    phrase("create(s) one or more {tokensOfAKind}", { on: "createTokens", batch: true }),
    phrase("create(s) a @one {tokensOfAKind}", { on: "createTokens" }),
  ],
  tokensOfAKind: [phrase("tokens/token"), phrase("{subject.filter:sort} tokens/token", { subject: { kind: "all" } })],
  object: [phrase("~source", { kind: "granter" }), wording("the granting object", { kind: "grantingObject" } as never)],
  trigger: [
    synonym("whenever you create or sacrifice a token", [
      { on: "createTokens", player: "you" },
      { on: "sacrifice", player: "you", subject: { kind: "all", filter: { token: true } } },
    ]),
  ],
  sentence: [
    synonym(
      "[then] {effects:body}. ((it|the token) has|(they|the tokens|those tokens) have) {abilities:grantedAbilities}",
      undefined,
      { read: withText },
    ),
  ],
};
