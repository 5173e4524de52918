import type { Ability, Modification } from "../../card/index.ts";
import { colorBits, Keyword, keywordBits } from "../../profile/bits.ts";
import { type Addition, flagsAmong, isFlag, Layer } from "../../profile/changes.ts";
import { grantedBy } from "../../profile/granter.ts";
import { once } from "../../profile/once.ts";
import { sameText } from "../../profile/same-text.ts";
import { clamp, evaluate, signedAmount } from "../../query/quantity.ts";
import { select } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Field } from "../../state/layout.ts";
import { colorsOf, exists, keywordsOf, powerOf, profileOf, read, toughnessOf, write } from "../../state/objects.ts";
import { withChosen } from "./chosen.ts";
import type { LayerEffect } from "./effect.ts";
import { changeTypes, loseTypes, rewrite } from "./type-line.ts";

/** Applies the part of an effect that belongs in one layer. */
export function modifyAll(game: Game, effect: LayerEffect, ids: readonly Id[], layer: Layer): void {
  for (const { modification, layer: own, addition } of effect.changes.written) {
    if (own !== layer) continue;
    const change = addition || layer > Layer.Ability ? modification : withChosen(game, modification, effect.frame);
    for (const id of ids) {
      if (!exists(game, id)) continue;
      if (addition) addTo(game, id, addition);
      else {
        effect.frame.each = id;
        modify(game, change, id, effect.frame);
      }
    }
  }
}

function addTo(game: Game, id: Id, { power, toughness, keywords, rules }: Addition): void {
  if (power !== 0 || toughness !== 0) pump(game, id, power, toughness);
  write(game, id, Field.Keywords, keywordsOf(game, id) | keywords);
  write(game, id, Field.Rules, read(game, id, Field.Rules) | rules);
}

function pump(game: Game, id: Id, power: number, toughness: number): void {
  write(game, id, Field.Power, clamp(powerOf(game, id) + power));
  write(game, id, Field.Toughness, clamp(toughnessOf(game, id) + toughness));
}

/** Flag keywords go in the row; only other abilities need a new profile. */
const splitAbilities = once((abilities: readonly Ability[]) => ({
  flags: flagsAmong(abilities),
  others: abilities.filter((ability) => !isFlag(ability)),
}));

/** A second replicate of the same cost offers nothing more, and its payments could not be told from the first's. */
const withGained = (own: readonly Ability[], gained: readonly Ability[]): Ability[] => [
  ...own,
  ...gained.filter(
    (ability) =>
      ability.kind !== "keyword" || ability.keyword !== "replicate" || !own.some((had) => sameText(had, ability)),
  ),
];

function modify(game: Game, change: Modification, id: Id, frame: Frame): void {
  switch (change.kind) {
    case "control":
      write(game, id, Field.Controller, (change.to && select(game, change.to, frame)[0]) ?? frame.controller);
      break;
    case "types":
      changeTypes(game, id, change);
      break;
    case "loseTypes":
      loseTypes(game, id, change);
      break;
    case "name":
      rewrite(game, id, change, () => ({ name: change.name }));
      break;
    case "colors":
      write(game, id, Field.Colors, colorBits(change.colors) | (change.add ? colorsOf(game, id) : 0));
      break;
    case "gain": {
      const granted = grantedBy(change, frame.source);
      const { flags, others } = splitAbilities(granted.abilities);
      write(game, id, Field.Keywords, keywordsOf(game, id) | flags);
      if (others.length > 0)
        rewrite(game, id, granted, ({ abilities }) => ({ abilities: withGained(abilities, others) }));
      break;
    }
    case "gainActivated":
      for (const lender of select(game, change.of, frame).map((other) => profileOf(game, other))) {
        rewrite(game, id, lender, ({ abilities }) => ({ abilities: [...abilities, ...lender.all("activated")] }));
        if (change.triggered)
          rewrite(game, id, lender.abilities, ({ abilities }) => ({
            abilities: [...abilities, ...lender.all("triggered")],
          }));
      }
      break;
    case "lose": {
      const isLost = (ability: Ability) => ability.kind === "keyword" && change.keywords.includes(ability.keyword);
      write(game, id, Field.Keywords, keywordsOf(game, id) & ~keywordBits(change.keywords));
      if (profileOf(game, id).abilities.some(isLost))
        rewrite(game, id, change, ({ abilities }) => ({ abilities: abilities.filter((ability) => !isLost(ability)) }));
      break;
    }
    case "loseAllAbilities":
      // The flag stands for the creature types, which changeling gave in an earlier layer (CR 613.1d, 702.73a).
      write(game, id, Field.Keywords, keywordsOf(game, id) & Keyword.Changeling);
      rewrite(game, id, change, () => ({ abilities: [] }));
      break;
    // Counters belong in layer 7c, but additions commute, so the row includes them from the start.
    case "setStats":
      if (change.power !== undefined)
        write(game, id, Field.Power, evaluate(game, change.power, frame) + read(game, id, Field.CounterPower));
      if (change.toughness !== undefined)
        write(
          game,
          id,
          Field.Toughness,
          evaluate(game, change.toughness, frame) + read(game, id, Field.CounterToughness),
        );
      break;
    case "pump":
      pump(game, id, signedAmount(game, change.power, frame), signedAmount(game, change.toughness, frame));
      break;
    case "switchStats": {
      const power = powerOf(game, id);
      write(game, id, Field.Power, toughnessOf(game, id));
      write(game, id, Field.Toughness, power);
      break;
    }
  }
}
