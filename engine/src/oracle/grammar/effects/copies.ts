import type { Modification } from "../../../card/modification.ts";
import { asOwn } from "../../link/surface.ts";
import type { Rules } from "../rules.ts";
import { list, phrase, synonym } from "../rules.ts";

const isCopiable = (changes: Modification[]) =>
  changes.every(({ kind }) => ["types", "colors", "gain", "setStats"].includes(kind));

export const copies: Rules = {
  action: [
    phrase("populate", {
      kind: "createToken",
      amount: 1,
      copyOf: { kind: "choose", filter: { types: ["creature"], token: true, controller: "you" } },
    }),
    phrase(
      "create(s) {howMany!} [tapped<tapped>] [and attacking<attacking>] tokens/token that are/'s (/a|) copies/copy of {copyOf:original} [(,|) except {except:exceptions}]",
      { kind: "createToken" },
    ),
    synonym(
      "create(s) {howMany!} tokens/token that are/'s (/a|) copies/copy of {copyOf:original} (and that are/'s|that are/'s|. the token enters [the battlefield]) tapped and attacking",
      { kind: "createToken", tapped: true, attacking: true },
    ),
    synonym("create(s) a number of tokens that are copies of {copyOf:original} equal to {amount:quantity}", {
      kind: "createToken",
    }),
  ],
  original: [phrase("{object}"), phrase("{choice}"), phrase("each of {objects}"), phrase("each of the {outcome}")],
  deed: [
    phrase(
      "become(s) (a copy|copies) of {modifications.0.of:object} [{duration:duration}] [, except {modifications.0.except:exceptions}]",
      { kind: "modify", modifications: [{ kind: "copy" }] },
    ),
  ],
  replacement: [
    phrase(
      "you may have ~ enter [the battlefield] [tapped<change.tapped>] as a copy of (any|a) {change.of.filter:copiable} [, except {change.except:exceptions}] [. when you do, exile that card<change.exilesOriginal>]",
      { event: { on: "enter", subject: "self" }, optional: true, change: { kind: "copy", of: { kind: "choose" } } },
      { read: asOwn },
    ),
  ],
  exceptions: [list("exception", "and", { joined: "longest" })],
  exception: [
    phrase("(its|his|her) name is ~", [{ kind: "ownName" }]),
    phrase("(@one (it|he|she|the token)|@many (they|the tokens)) {differences}"),
  ],
  differences: [list("difference", "and", { joined: "longest" })],
  difference: [
    phrase(
      "(aren't/isn't|'re/'s not|are/is not) legendary [if (that creature|that permanent|equipped creature|the chosen creature|the spell) is legendary]",
      [{ kind: "notLegendary" }],
    ),
    phrase("have/has no mana cost", [{ kind: "noManaCost" }]),
    phrase("have/has this ability", [{ kind: "thisAbility" }]),
    synonym("have/has {0.abilities:grantedAbilities} and this ability", [{ kind: "gain" }, { kind: "thisAbility" }]),
    phrase("(are/is|'re/'s) {0.power:numeral} / {0.toughness:numeral}", [{ kind: "setStats" }]),
    phrase("(are/is|'re/'s) {0.supertypes.0:supertype} in addition to their/its other types", [{ kind: "types" }]),
    phrase("{trait}", undefined, { only: isCopiable }),
    synonym("'re {newType}"),
    phrase("enter(s) [the battlefield] with {0:extraCounters}"),
    synonym("are/is a {0.types:allTypes} and [it] loses all other card types", [{ kind: "types", replace: "types" }]),
  ],
  static: [
    phrase("{affects:object} is a copy of the chosen creature", { kind: "static", modifications: [{ kind: "copy" }] }),
  ],
  copiable: [phrase("{noun}"), synonym("{noun} {qualifiers}")],
  extraCounters: [phrase("{counters} on (it|them) [if it's a {ifType:type}]", { kind: "withCounters" })],
  typeHead: [phrase("{subtypes.0:subtype} {subtypes.1:subtype} {subtypes.2:subtypeNoun+}")],
  enteringChange: [phrase("as (a copy|copies) of {of:object}", { kind: "copy" })],
};
