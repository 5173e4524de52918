import type { Ability, Filter, Of } from "../../../card/index.ts";
import { kindOf, pick, same, says } from "../../syntax/tree.ts";
import { YOUR_TURN } from "../common.ts";
import type { Rules } from "../rules.ts";
import { list, phrase, synonym, vocabulary, wording } from "../rules.ts";

type Fields = Record<string, unknown>;

/** Cheaper by this much: "{2} less for each Elf" is the product of -2 and their number. */
function signedAmount({ amount = 1, less, count, ...rest }: Fields) {
  const step = !less ? amount : typeof amount === "number" ? -amount : { kind: "product", of: [-1, amount] };
  return { amount: count === undefined ? step : step === 1 ? count : { kind: "product", of: [step, count] }, ...rest };
}

function amountWords({ amount, ...rest }: Fields): Fields[] {
  if (amount === undefined) return [];
  const signed = (step: unknown) => (Number(step) < 0 ? { amount: -Number(step), less: true } : { amount: step });
  const [step, count] = kindOf(amount) === "product" ? ((amount as Fields).of as unknown[]) : [1, amount];
  const ways: Fields[] = [
    signed(amount),
    { ...signed(step), count },
    ...(step === -1 ? [{ amount: count, less: true }] : []),
  ];
  return ways.flatMap(({ amount: times, ...way }) =>
    rest.mana ? (times === 1 ? [{ ...way, ...rest }] : []) : [{ amount: times, ...way, ...rest }],
  );
}

const inWords = { read: signedAmount, write: amountWords };

const change = (verb: string) =>
  `({amount:generic}|{mana:coloredMana}) (less<less>|more) ${verb} [for each {count:counted}|for each target beyond the first<perExtraTarget>] [if it targets {targeting:costTarget}]`;

const LIMIT =
  "[. this effect reduces only the amount of colored mana you pay<coloredOnly>|. this effect can't reduce the mana in that cost to less than one mana<leavesOne>]";

const ON_SPELLS = { kind: "costChange", zone: "stack" };
const ON_ABILITIES = { kind: "abilityCostChange" };
const GRANT = {
  kind: "static",
  affects: { kind: "all", filter: { zone: "stack" } },
  modifications: [{ kind: "gain" }],
};
const SCOPE = ["from", "notFrom", "targeting", "keyword", "who"];

/** For a template in which one modification's fields stand on both sides of the verb, as `scope` and `change`. */
const spread = ({ kind, zone }: { kind: string; zone?: string }) => ({
  read: ({ filter, scope, change }: Record<string, Fields>) => ({
    kind: "static",
    affects: { kind: "all", filter: { ...filter, ...(zone && { zone }) } },
    modifications: [{ ...scope, ...change, kind }],
  }),
  write({ affects, modifications = [], kind: _, ...others }: Of<Ability, "static">) {
    const { zone: where, ...filter } = (pick(affects, ["filter"]) ?? {}) as Filter;
    const [{ kind: actual, ...fields } = { kind: "" }] = modifications;
    if (kindOf(affects) !== "all" || where !== zone || actual !== kind || modifications.length > 1) return [];
    const part = (inScope: boolean) =>
      Object.fromEntries(Object.entries(fields).filter(([key]) => SCOPE.includes(key) === inScope));
    const scope = part(true);
    return [{ filter, change: part(false), ...((zone || Object.keys(scope).length > 0) && { scope }), ...others }];
  },
});

/** "The second spell you cast each turn" is any such spell, while exactly one has been cast. */
function nthSpell({
  nth,
  filter,
  change,
  yourTurns,
}: {
  nth: number;
  filter: Filter;
  change: Fields;
  yourTurns?: true;
}) {
  const subject = { kind: "all", filter: { ...filter, zone: "stack" } };
  const count = {
    kind: "compare",
    value: { kind: "events", event: { on: "cast", player: "you", subject } },
    is: "exactly",
    to: nth - 1,
  };
  return {
    kind: "static",
    affects: { kind: "all", filter: { ...subject.filter, controller: "you" } },
    modifications: [{ ...change, kind: "costChange" }],
    condition: yourTurns ? { kind: "and", of: [count, YOUR_TURN] } : count,
  };
}

function nthSpellWords(ability: unknown) {
  const { zone: _zone, controller: _controller, ...filter } = (pick(ability, ["affects", "filter"]) ?? {}) as Filter;
  const { kind: _kind, ...change } = (pick(ability, ["modifications", "0"]) ?? {}) as Fields;
  return [1, 2, 3]
    .flatMap((nth) => [
      { nth, filter, change },
      { nth, filter, change, yourTurns: true as const },
    ])
    .filter((words) => same(nthSpell(words), ability));
}

/** What makes spells and abilities cost more or less. */
export const costChanges: Rules = {
  static: [
    phrase("~ costs {modifications.0:spellCostChange}", {
      kind: "static",
      affects: "self",
      modifications: [{ kind: "costChange" }],
    }),
    phrase("{filter:spellsCast} {scope:costScope} cost {change:spellCostChange}", undefined, spread(ON_SPELLS)),
    synonym("each {filter:eachSpellCast} costs {change:spellCostChange}", undefined, spread(ON_SPELLS)),
    phrase(
      "the {nth:ordinal} @one {filter:spell+} you cast (each turn|during each of your turns<yourTurns>) costs {change:spellCostChange}",
      undefined,
      { read: nthSpell, write: nthSpellWords },
    ),
    phrase("each spell that would cost less than three mana to cast costs three mana to cast", {
      ...GRANT,
      modifications: [{ kind: "costChange", amount: 3, floor: true }],
    }),
    phrase("you (can|may) spend mana of any type to cast {affects.filter:spellKinds}", {
      kind: "static",
      affects: { kind: "all", filter: { zone: "stack", controller: "you" } },
      modifications: [{ kind: "anyManaPays" }],
    }),
    phrase("{affects.filter:spellsCast} have {modifications.0.abilities:keywordList}", GRANT),
    synonym("each {affects.filter:eachSpellCast} has {modifications.0.abilities:keywordList}", GRANT),
    phrase(
      "activated abilities of {filter:permanent} [that target {scope.targeting:costTarget}] cost {change:otherAbilitiesChange}",
      undefined,
      spread(ON_ABILITIES),
    ),
    phrase("{scope:keywordAbilities} cost {change:otherAbilitiesChange}", { filter: {} }, spread(ON_ABILITIES)),
  ],
  conditionalStatic: [
    wording("as long as {condition:conditions}, {ability:static}", undefined, {
      write: ({ condition, ...ability }: Of<Ability, "static">) =>
        condition && says(ability, "costChange") ? [{ condition, ability }] : [],
    }),
    synonym("during turns other than yours, {static}", {
      condition: { kind: "not", condition: YOUR_TURN },
    }),
  ],
  plainInstruction: [
    phrase("{what.filter:spellsCast} cost {modifications.0:spellCostChange} {duration:duration}", {
      kind: "modify",
      what: { kind: "all", filter: { zone: "stack" } },
      modifications: [{ kind: "costChange" }],
    }),
    phrase("{what.filter:spellKinds} you cast this turn cost {modifications.0:spellCostChange}", {
      kind: "modify",
      what: { kind: "all", filter: { zone: "stack", controller: "you" } },
      modifications: [{ kind: "costChange" }],
      duration: "endOfTurn",
    }),
  ],
  spellsCast: [
    wording("{spellKinds} you cast", { controller: "you" }),
    wording("{spellKinds} your opponents cast", { controller: "opponents" }),
    phrase("{spellKinds} [{controller:players} cast [{qualifiers}]]"),
    synonym("{spellKinds} your opponents cast", { controller: "opponents" }),
  ],
  eachSpellCast: [synonym("@one {spell} [you cast<controller=you> [{qualifiers}]]")],
  costScope: [
    phrase(
      "[from {from:castZone}|from anywhere other than (your|their) hand<notFrom=hand>] [that target {targeting:costTarget}]",
    ),
  ],
  keywordAbilities: [
    phrase("{keyword:abilityKeyword} (abilities you activate|costs you pay) [that target {targeting:costTarget}]", {
      who: "you",
    }),
  ],
  spellKinds: [wording("{anyOf:spellList}"), phrase("{spell}"), synonym("{anyOf:spellList}")],
  spellList: [list("spell", "and|or", { min: 2 })],
  spellCostChange: [phrase(`${change("to cast")} ${LIMIT}`, undefined, inWords)],
  otherAbilitiesChange: [
    phrase(`${change("[to activate]")} [unless they're mana abilities<exceptMana>] ${LIMIT}`, undefined, inWords),
  ],
  abilityCostChange: [
    phrase(`${change("to activate")} [{condition:timing}]`, undefined, inWords),
    phrase("{X} (less<amount.of.0=-1>) to activate, where X is {amount.of.1:quantity}", {
      amount: { kind: "product" },
    }),
  ],
  costTarget: [phrase("{eventObject}"), phrase("you", "you"), phrase("a @one {filter:placed+}", { kind: "all" })],
  abilityKeyword: [vocabulary(["equip", "cycling", "ninjutsu", "unearth"])],
  coloredMana: [
    phrase("{mana}", undefined, { only: (mana) => /[WUBRG]/.test(String(mana)) && !/X/.test(String(mana)) }),
  ],
};
