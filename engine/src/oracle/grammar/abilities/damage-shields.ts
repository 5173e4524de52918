import type { Effect } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const ALL = { kind: "all" } as const;
const DAMAGE = { event: { on: "damage" } } as const;
const PREVENT = { change: { kind: "prevent" } } as const;
const REDIRECT = { change: { kind: "redirect" } } as const;
const THIS_TURN = { kind: "replace", duration: "endOfTurn", replacement: DAMAGE } as const;
const PREVENTED = { kind: "prevented" };
const TO = "to {other:victim}";
const BY = "by {subject:dealers}";
const DEALS = "(it|that source|that creature|that spell) deals";

const minus = (less: number) => ({ kind: "sum", of: ["eventAmount", -less] });

/** The ways to speak of damage that is about to be dealt. `when` may stand at any joint of them. */
function wouldBeDealt(when: string) {
  const fronted = when && `|${when} ${TO}`;
  return {
    some: [
      phrase(`{damageSort} that would be dealt ([${TO}] [${BY}] ${when}${fronted} [${BY}])`),
      phrase(`{damageSort} that would be dealt to and dealt by {either:victim} ${when}`),
      synonym(`{damageSort} [that] {subject:dealers} would deal ([${TO}] ${when}${fronted})`),
      ...(when ? [synonym(`{damageSort} that would be dealt [${TO}] ${when} ${BY}`)] : []),
    ],
    clause: [
      phrase(`{subject:dealer} would deal {damageSort} ([${TO}] ${when}${fronted})`),
      phrase(`{damageSort} would be dealt [${TO}] ${when}`),
    ],
  };
}

const [always, thisTurn] = [wouldBeDealt(""), wouldBeDealt("this turn")];

/** Prevention, redirection and other changes to damage. */
export const damageShields: Rules = {
  damageDealt: always.some,
  damageDealtThisTurn: thisTurn.some,
  damageComing: always.clause,
  damageComingThisTurn: thisTurn.clause,
  dealer: [
    phrase("(another<filter.other>|a|any) @one {filter:source+}", ALL, { printIf: (what) => !says(what, "creature") }),
    phrase("{eventObject}"),
    phrase("{object}"),
    phrase("a @one ({filter:source+}|{filter:permanent+}) of your choice [{filter:qualifiers}]", { kind: "choose" }),
  ],
  dealers: [phrase("{subject!}"), phrase("{filter:source}", ALL), phrase("{dealer}")],
  victim: [
    phrase("{subjects}"),
    phrase("{recipients}"),
    phrase("{eventRecipient}"),
    phrase("you (and|and-or) [one or more] {of.1:pluralSubject}", { kind: "union", of: ["you"] }),
    synonym("a permanent or player", { kind: "union", of: [{ kind: "all", filter: {} }, "players"] }),
    synonym("{of.0.filter:aPermanent} or player", { kind: "union", of: [ALL, "players"] }),
  ],
  sameVictim: [
    synonym(
      "to (you|~|equipped creature|that (permanent or player|player or permanent|creature or player|player|creature|permanent))",
    ),
  ],
  /** What follows "If … would deal damage,". */
  damageChange: [
    phrase(
      "[you may<optional>] prevent (that damage|{change.amount:numeral} of that damage) [{afterPrevention}]",
      PREVENT,
    ),
    phrase("prevent all but {less:digits} of that damage", undefined, {
      read: ({ less }: { less: number }) => ({ change: { kind: "prevent", amount: minus(less) } }),
      write: ({ change }: { change?: { kind: string; amount?: { of?: [unknown, number] } } }) =>
        change?.kind === "prevent" && change.amount?.of?.[0] === "eventAmount" ? [{ less: -change.amount.of[1] }] : [],
    }),
    phrase("prevent half that damage, rounded {change.amount.round:rounded}", {
      change: { kind: "prevent", amount: { kind: "half", of: "eventAmount" } },
    }),
    phrase(`(that damage is dealt|${DEALS} that damage) to {change.to:newVictim} instead`, REDIRECT),
    phrase(`${DEALS} {change:newDamage} [{sameVictim}] instead`),
    synonym(`instead ${DEALS} {change:newDamage} [{sameVictim}]`),
    phrase("{insteadOfIt}"),
  ],
  player: [
    synonym("(that source's|the source's) controller", { kind: "controllerOf", of: { kind: "damageSource" } } as never),
  ],
  rounded: [phrase("up", "up"), phrase("down", "down")],
  newVictim: [
    phrase("(that source's|the source's) controller", { kind: "controllerOf", of: "eventSubject" }),
    phrase("{recipient}"),
  ],
  newDamage: [
    phrase("((double that|twice that much)<times=2>|triple that<times=3>) damage", { kind: "amount" }),
    phrase("that much damage minus {digits}", undefined, {
      read: (less: number) => ({ kind: "amount", add: -less }),
      write: ({ add, ...rest }: { add: number }) => (add < 0 && Object.keys(rest).length <= 1 ? [-add] : []),
    }),
    phrase("that much damage plus {add:numeral}", { kind: "amount" }),
    phrase("half that damage, rounded {to.round:rounded},", {
      kind: "amount",
      to: { kind: "half", of: "eventAmount" },
    }),
    phrase("{to:digits} damage", { kind: "amount" }),
  ],
  afterPrevention: [phrase("(and|,) {effects:clauses}"), phrase("{preventionRider}")],
  preventionRider: [
    phrase(". if damage is prevented this way, {effects:body}"),
    synonym(
      ". for each 1 damage prevented this way, put a {effects.0.counter:counterKind} counter on {effects.0.on:object}",
      {
        effects: [{ kind: "putCounters", amount: PREVENTED }],
      },
    ),
    synonym(". {effects:body}", undefined, {
      only: ({ effects }: { effects: Effect[] }) => says(effects, "prevented"),
    }),
  ],
  quantity: [synonym("the [amount of] damage prevented this way", PREVENTED as never)],
  counted: [synonym("1 damage prevented this way", PREVENTED as never)],

  shield: [
    phrase("prevent all {event:damageDealt} [{preventionRider}]", { ...DAMAGE, ...PREVENT }),
    phrase("all {event:damageDealt} is dealt to {change.to:newVictim} instead", { ...DAMAGE, ...REDIRECT }),
    phrase("if {event:damageComing} [while {condition:conditions}], {damageChange}", DAMAGE),
    synonym("if {event:damageComing}, prevent that damage. {effects:sentences}", { ...DAMAGE, ...PREVENT }),
    synonym("double all {event:damageDealt}", { ...DAMAGE, change: { kind: "amount", times: 2 } }),
  ],
  plainInstruction: [
    phrase(
      "prevent (all|the next {capacity:numeral}) {replacement.event:damageDealtThisTurn} [{replacement:preventionRider}]",
      { ...THIS_TURN, replacement: { ...DAMAGE, ...PREVENT } },
    ),
    phrase(
      "(all|the next {capacity:numeral}) {replacement.event:damageDealtThisTurn} is dealt to {replacement.change.to:newVictim} instead",
      { ...THIS_TURN, replacement: { ...DAMAGE, ...REDIRECT } },
    ),
    phrase("(if|each time|the next time<once>) {replacement:changedThisTurn}", {
      kind: "replace",
      duration: "endOfTurn",
    }),
    synonym("prevent all {replacement.event:damageDealt} {duration:duration}", {
      kind: "replace",
      replacement: { ...DAMAGE, ...PREVENT },
    }),
  ],
  changedThisTurn: [phrase("{event:damageComingThisTurn}, {damageChange}", DAMAGE)],
};
