import { ActionKind, type Effect, mentions, type Profile, Zone } from "stackwise/engine";
import { type Clause, Touch, typical } from "./clause.ts";
import { clausesOf } from "./clauses.ts";

const MANA_POINTS = 1.2;

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

/** A clause's points on a typical board. */
function typicalPoints({ touch, to, amount, toughness, brief, points }: Clause): number {
  const size = typical(amount);
  const harm = to === "you" || to === "self" ? -1 : 1;
  switch (touch) {
    case Touch.Damage:
      return harm * size * (mentions(to, "creature") ? 1.3 : 0.6);
    case Touch.Destroy:
    case Touch.Remove:
    case Touch.Steal:
    case Touch.Counter:
    case Touch.Edict:
      return harm * (mentions(to, "graveyard") ? 0.3 : 4.5);
    case Touch.Pump:
      return (
        (0.5 + Math.abs(0.9 * size + 0.55 * typical(toughness))) * (brief ? 0.35 : 1) * (mentions(to, "all") ? 2 : 1)
      );
    case Touch.Draw:
      return 2.6 * size;
    case Touch.Discard:
      return harm * 1.8 * Math.min(size, 3);
    case Touch.Life:
      return 0.4 * (size > 0 ? size : -harm * size);
    case Touch.Points:
      return Math.abs(points) * size;
    case Touch.Mill:
      return 0.3;
    case Touch.Attach:
    case Touch.Wield:
      return 0;
    default:
      return brief ? 1 : 2;
  }
}

export const pointsOf = (effects: readonly Effect[]) =>
  clausesOf(effects).reduce((sum, clause) => sum + (clause.mode > 0 ? 0 : typicalPoints(clause)), 0);

/** Instructions that a permanent can bring about again and again, and what their points count for. */
interface Engine {
  readonly effects: readonly Effect[];
  readonly weight: number;
  /** The least that it counts for: a trigger can be a drawback, but an ability need not be used. */
  readonly least: number;
}

function enginesOf({ triggers, actions }: Profile): Engine[] {
  // What it does as it comes or goes happens once, and is no more reason to keep it alive.
  const recurring = triggers.filter(
    ({ own, on, zone }) => zone === Zone.Battlefield && !(own && (on === "enter" || on === "move" || on === "cast")),
  );
  const abilities = actions.filter(
    ({ kind, zone, price }) => kind === ActionKind.Activate && zone === Zone.Battlefield && price.loyalty === null,
  );
  return [
    ...recurring.map(({ ability }) => ({ effects: ability.effects, weight: 1.3, least: -2 })),
    ...abilities.map(({ script, price }) => ({
      effects: script.effects,
      weight: (mentions(price.actions, "sacrifice") ? 0.2 : 1.5) / (1 + 0.4 * price.mana.value),
      least: 0,
    })),
  ];
}

/** Points for the abilities that a permanent has on the battlefield, keywords aside. */
export function abilityPoints(profile: Profile): number {
  let sum = profile.manaAbilities.length > 0 ? MANA_POINTS : 0;
  for (const { effects, weight, least } of enginesOf(profile))
    sum += clamp(weight * pointsOf(effects), least, 4) + (mentions(effects, "addMana") ? MANA_POINTS : 0);
  const others = profile.all("static").filter(({ affects }) => affects !== "self" && affects !== "attached");
  return Math.min(6, sum + others.length + 0.5 * profile.protections.length);
}
