import { CREATURE_TYPES } from "../card/index.ts";
import { keywordBit, typeWords } from "../profile/bits.ts";
import { hasNamedKeyword, hasSubtype, powerIfAny, toughnessIfAny } from "../query/characteristics.ts";
import { countersOn } from "../rules/counters.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { damageOn, isTapped, keywordsOf, profileOf, typesOf } from "../state/objects.ts";
import { lifeOf } from "../state/seats.ts";
import { allIn, objectsIn, zoneNamed } from "../state/zones.ts";
import { faultInDoomed, faultInReach } from "./reach-expectations.ts";
import type { References } from "./references.ts";
import type { Bound, Expectation } from "./scenario-schema.ts";

function isWithin(value: number, bound: Bound): boolean {
  return typeof bound === "number" ? value === bound : value >= (bound.min ?? value) && value <= (bound.max ?? value);
}

const unless = (what: string, value: number, bound: Bound | undefined): string[] =>
  bound === undefined || isWithin(value, bound) ? [] : [`${what} is ${value}`];

/** A keyword, a type or a subtype. */
function hasTrait(game: Game, id: Id, trait: string): boolean {
  const word = trait.toLowerCase();
  const subtype = [...profileOf(game, id).subtypes, ...CREATURE_TYPES].find((each) => each.toLowerCase() === word);
  return (
    (keywordsOf(game, id) & keywordBit(word)) !== 0 ||
    hasNamedKeyword(game, id, word) ||
    typeWords(typesOf(game, id)).some((type) => type === word) ||
    (subtype !== undefined && hasSubtype(game, id, subtype))
  );
}

const counterFaults = (game: Game, id: Id, { counters = {} }: Expectation): string[] =>
  Object.entries(counters).flatMap(([kind, amount]) =>
    unless(`the count of ${kind} counters`, countersOn(game, id, kind), amount),
  );

function permanentFaults(game: Game, id: Id, expected: Expectation): string[] {
  const { power, toughness, damage, tapped, has = [], lacks = [] } = expected;
  return [
    ...unless("power", powerIfAny(game, id), power),
    ...unless("toughness", toughnessIfAny(game, id), toughness),
    ...unless("damage", damageOn(game, id), damage),
    ...(tapped === !isTapped(game, id) ? [tapped ? "it is untapped" : "it is tapped"] : []),
    ...counterFaults(game, id, expected),
    ...[has].flat().flatMap((trait) => (hasTrait(game, id, trait) ? [] : `it lacks ${trait}`)),
    ...[lacks].flat().flatMap((trait) => (hasTrait(game, id, trait) ? `it has ${trait}` : [])),
  ];
}

function faultsIn(game: Game, expected: Expectation, references: References): string[] {
  const { player, permanent, zone, winner, outcome } = expected;
  const objects = (where: Zone, name: string | undefined) =>
    (player === undefined ? allIn(game, where) : objectsIn(game, player, where)).filter(
      (id) => name === undefined || references.refersTo(game, name, id),
    );
  const state = game.outcome === "won" ? `player ${game.winner} has won` : `the outcome is "${game.outcome}"`;
  if (permanent !== undefined) {
    const faults = objects(Zone.Battlefield, permanent).map((id) => permanentFaults(game, id, expected));
    return faults.sort((a, b) => a.length - b.length)[0] ?? ["there is no such permanent"];
  }
  if (zone !== undefined) return unless("the count", objects(zoneNamed(zone), expected.card).length, expected.count);
  if (expected.reach !== undefined) return [faultInReach(game, expected, references) ?? []].flat();
  if (expected.doomed !== undefined) return [faultInDoomed(game, expected, references) ?? []].flat();
  if (winner !== undefined)
    return (winner === null ? game.outcome === "playing" : game.winner === winner) ? [] : [state];
  if (outcome !== undefined) return outcome === game.outcome ? [] : [state];
  const seat = player as Id;
  return [...unless("life", lifeOf(game, seat), expected.life), ...counterFaults(game, seat, expected)];
}

/** A sentence for each expectation that does not hold. */
export function unmet(game: Game, expectations: readonly Expectation[], references: References): string[] {
  return expectations.flatMap((expected) => {
    const faults = faultsIn(game, expected, references);
    return faults.length === 0 ? [] : `expected ${JSON.stringify(expected)}, but ${faults.join(" and ")}`;
  });
}
