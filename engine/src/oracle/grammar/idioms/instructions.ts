import type { Effect, Filter, Selector } from "../../../card/index.ts";
import { BASIC_LAND_TYPES } from "../../../card/index.ts";
import { all, resultOf } from "../../../keywords/parts.ts";
import { reference } from "../../link/surface.ts";
import { pick, same, says } from "../../syntax/tree.ts";
import { afterwards, SPELLS, terms } from "../effects/permissions.ts";
import { phrase, type Rules, synonym, wording } from "../rules.ts";

const SHARE = "{amount.of:numeral} damage divided evenly, rounded down, among {to:recipient}";
const sharedAmong = (of: Selector) => ({ amount: { kind: "quotient", by: { kind: "size", of }, round: "down" } });

const halfOfYours = ({ filter, round }: { filter: Filter; round: "up" | "down" }) => ({
  kind: "sacrifice",
  what: {
    kind: "choose",
    filter,
    count: { kind: "half", of: { kind: "count", filter: { ...filter, controller: "you" } }, round },
  },
});

const inEveryMode = ({ first, modes }: { first: Effect; modes: { effects: Effect[] }[] }) => ({
  kind: "modal",
  min: 1,
  max: 1,
  unchosen: "ever",
  modes: modes.map(({ effects }) => ({ effects: [first, ...effects] })),
});

/** Rarer single instructions, and the parts of costs. */
export const instructionIdioms: Rules = {
  action: [
    synonym("return {what:object} to the battlefield under a opponent's control", {
      kind: "move",
      to: "battlefield",
      who: "opponents",
    }),
    synonym("choose {what:someOfThem}", { kind: "choose" }),
    synonym("return from {what.filter:pile} {destination} {what:someTargets}", { kind: "move" }),
    synonym("return all {what.filter:permanent} {destination} except for {what.filter.notSubtypes:subtypeNouns}", {
      kind: "move",
      what: { kind: "all" },
    }),
    synonym("create {token:legendaryToken}. {token.name:name} enters [the battlefield] tapped and attacking", {
      kind: "createToken",
      amount: 1,
      tapped: true,
      attacking: true,
    }),
    phrase("sacrifice half the {filter:permanent} you control, rounded {round:rounded}", undefined, {
      read: halfOfYours,
      write(effect: Effect) {
        const words = { filter: pick(effect, ["what", "filter"]), round: pick(effect, ["what", "count", "round"]) };
        return words.round && same(halfOfYours(words as never), effect) ? [words] : [];
      },
    }),
  ],
  someTargets: [synonym("{targetCount} target {id:position} {filter:card}", { kind: "target" })],
  command: [
    synonym("put {from:its} {counter:counterKind} counters on {on:things}", undefined, {
      read: ({ from, counter, on }: { from: Selector; counter: string; on: Selector }) => ({
        kind: "putCounters",
        amount: { kind: "counters", counter, on: from },
        counter,
        on,
      }),
    }),
  ],
  deed: [
    phrase("become(s) plotted", {
      kind: "modify",
      modifications: [{ kind: "mayPlay", spellsOnly: true, free: true, as: "plot", byOwner: true }],
    }),
    phrase(
      "become(s) a copy of {modifications.0.of:choice} [{duration:duration}]",
      { kind: "modify", modifications: [{ kind: "copy" }] },
      { only: (effect) => !says(effect, "upTo") },
    ),
  ],
  modifier: [synonym("gain(s) all basic land types", { kind: "types", subtypes: [...BASIC_LAND_TYPES] })],
  plainInstruction: [
    phrase("{what:youAndOthers} gain {modifications.0.abilities:keywordList} {duration:duration}", {
      kind: "modify",
      modifications: [{ kind: "gain" }],
    }),
    synonym("{source:subject!} deal(s) {damage} and the damage can't be prevented", {
      kind: "damage",
      unpreventable: true,
    }),
    synonym("have your life total become {amount:quantity}", { kind: "setLife" }),
  ],
  instruction: [
    synonym(`copy {effects.0.what:object}, then you may cast the copy ${terms("effects.0.")}`, {
      kind: "may",
      effects: [{ kind: "cast", copy: true }],
    }),
    phrase(
      `you may cast {what:object} [from your graveyard] as a Adventure {duration:duration} ${afterwards("modifications.0.")}`,
      {
        kind: "modify",
        modifications: [{ ...SPELLS, filter: { subtypes: ["Adventure"] } }],
      } as never,
    ),
  ],
  causing: [wording("have your life total become {amount:quantity}", { kind: "setLife" })],
  newTargets: [synonym("and you may choose new targets for the copy", { newTargets: true })],
  damage: [
    synonym(SHARE, sharedAmong(reference("objects", { late: true })), {
      only: (damage) => pick(damage, ["to", "kind"]) === "target",
    }),
    wording(SHARE, sharedAmong({ kind: "targeted", id: 0 })),
  ],
  life: [
    phrase("a third of {amount.of.of:whose} life, rounded {amount.round:rounded}", {
      amount: { kind: "quotient", by: 3, of: { kind: "stat", stat: "life" } },
    }),
  ],
  manaAdded: [
    phrase("X {options.0:mana} or X {options.1:mana}", { times: "x" }),
    phrase("{times:number} mana of any one type that {options.filter:aPermanent} could produce", {
      options: { kind: "couldProduce", colorless: true },
    }),
  ],
  outlay: [synonym("pay(s) twice {X}", { mana: "{X}{X}" })],
  costPart: [
    synonym("{actions.0:command} and sacrifice it", {
      actions: [
        { kind: "removeCounters", from: "self" },
        { kind: "sacrifice", what: "self" },
      ],
    }),
  ],
  modal: [
    synonym("choose {modeCount} • {modes:modeList}", { kind: "modal" }),
    synonym("choose one that hasn't been chosen and {first:instruction} — • {modes:modeList}", undefined, {
      read: inEveryMode,
    }),
  ],
  drawChange: [synonym("you may instead {effects:sentences}", { optional: true, change: { kind: "skip" } })],
  shield: [
    phrase("if {event.subject:doomedObject} would be destroyed, {insteadOfIt}", { event: { on: "destroy" } }),
    phrase(
      "if {event.subject:dealer} would deal a amount of [noncombat<event.combat=false>] damage less than {condition.to:quantity} to {event.other:victim}, that source deals damage equal to {change.to:quantity} instead",
      {
        event: { on: "damage" },
        condition: { kind: "compare", value: "eventAmount", is: "lessThan" },
        change: { kind: "amount" },
      },
    ),
  ],
  compound: [
    synonym(
      "each player exiles all {0.what.filter:card} from their graveyard, then sacrifices all {1.what.filter:permanent} they control, then puts all cards they exiled this way onto the battlefield",
      [
        { kind: "exile", what: all({ zone: "graveyard" }) },
        { kind: "sacrifice", who: "players", what: { kind: "all" } },
        { kind: "move", what: resultOf("exile"), to: "battlefield", toOwner: true },
      ],
    ),
  ],
};
