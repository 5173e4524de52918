import type { Effect, Modification } from "../../../card/index.ts";
import type { Of } from "../../../card/node.ts";
import { says } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const SET_STATS = { kind: "modify", modifications: [{ kind: "setStats" }] } as const;
const BASE = "base power and toughness";

/** Changes the closing instruction, even one that is optional, if it puts something onto the battlefield. */
function withEntry(effects: Effect[], change: (move: Of<Effect, "move">) => Effect): Effect[] | undefined {
  const last = effects.at(-1);
  if (last?.kind === "move" && last.to === "battlefield") return effects.with(-1, change(last));
  const inner = last?.kind === "may" && withEntry(last.effects, change);
  return inner ? effects.with(-1, { ...last, effects: inner }) : undefined;
}

type Entering = { effects: Effect[] } & Record<"becomes" | "also", Modification[]>;

const asTheyEnter = {
  read: ({ effects, becomes, also = [] }: Entering) =>
    withEntry(effects, (move) => ({ ...move, becomes: [...becomes, ...also] })),
  write(stated: Effect[]) {
    let becomes: Of<Effect, "move">["becomes"];
    const effects = withEntry(stated, ({ becomes: said, ...move }) => {
      becomes = said;
      return move;
    });
    return effects && becomes ? [{ effects, becomes }] : [];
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
    phrase(
      `{effects:clauses}. it has ${BASE} {becomes.0.power:numeral} / {becomes.0.toughness:numeral} <becomes.0.kind=setStats>`,
      undefined,
      asTheyEnter,
    ),
    synonym(
      "{effects:clauses}. (he's|she's|(the creature|that permanent|each of them) is) @one {becomes:newType+}",
      undefined,
      asTheyEnter,
    ),
    synonym(
      "{effects:clauses}. that creature is @one {also:newType+} and is {becomes:newType+}",
      undefined,
      asTheyEnter,
    ),
    synonym(
      "{effects:clauses}. it has {also.0.abilities:keywordList} <also.0.kind=gain> and is @one {becomes:newType+}",
      undefined,
      asTheyEnter,
    ),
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
    phrase("{power:numeral} / {toughness:numeral}"),
    synonym("[equal to] {object}'s power and toughness", undefined, {
      read: statsOf,
      only: (stats) => !says(stats, "target"),
    }),
  ],
};
