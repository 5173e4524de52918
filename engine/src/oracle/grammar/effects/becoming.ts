import type { Effect, Modification } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const SET_STATS = { kind: "modify", modifications: [{ kind: "setStats" }] } as const;
const BASE = "base power and toughness";

const asTheyEnter = {
  read({ effects, becomes }: { effects: Effect[]; becomes: Modification[] }) {
    const last = effects.at(-1);
    return last?.kind === "move" && last.to === "battlefield" ? effects.with(-1, { ...last, becomes }) : undefined;
  },
  write(effects: Effect[]) {
    const last = effects.at(-1);
    if (last?.kind !== "move" || !last.becomes) return [];
    const { becomes, ...move } = last;
    return [{ effects: effects.with(-1, move), becomes }];
  },
};

const statsOf = (of: unknown) => ({
  power: { kind: "stat", stat: "power", of },
  toughness: { kind: "stat", stat: "toughness", of },
});

/** What a permanent is as it enters, and new base power and toughness. */
export const becoming: Rules = {
  body: [
    phrase(
      "{effects:clauses}. (it's @one|that creature is @one|each of those creatures is @one|they're|they are) {becomes:newType+}",
      undefined,
      asTheyEnter,
    ),
    synonym(
      "{effects:clauses}. (he's|she's|the creature is|each of them is) @one {becomes:newType+}",
      undefined,
      asTheyEnter,
    ),
    synonym("{effects:clauses}. that creature is @one {colors:newType+} and is {types:newType+}", undefined, {
      read: ({ effects, types, colors }: { effects: Effect[] } & Record<"types" | "colors", Modification[]>) =>
        asTheyEnter.read({ effects, becomes: [...types, ...colors] }),
    }),
  ],
  compound: [synonym("{effects.0:action} and it's @one {becomes:newType+}", undefined, asTheyEnter)],
  plainInstruction: [
    synonym(
      `[have] {what:baseStatsOwner} (become|becomes) {modifications.0:baseStats} [{duration:duration}]`,
      SET_STATS as never,
    ),
    synonym(`change {what:baseStatsOwner} to {modifications.0:baseStats} [{duration:duration}]`, SET_STATS as never),
    synonym(
      "([have] {what:its} base power (become|becomes) [equal to]|change {what:its} base power to) {modifications.0.power:quantity} [{duration:duration}]",
      SET_STATS as never,
    ),
  ],
  baseStatsOwner: [synonym(`{its} ${BASE}`), synonym(`the ${BASE} of ({things}|{subjects})`)],
  baseStats: [
    synonym("{power:numeral} / {toughness:numeral}"),
    synonym("[equal to] {object}'s power and toughness", undefined, {
      read: statsOf,
      only: (stats) => !says(stats, "target"),
    }),
  ],
};
