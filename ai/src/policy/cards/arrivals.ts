import { type Action, type Effect, mentions, once, type Profile, Type } from "stackwise/engine";

/** What becomes of a permanent that is cast a certain way. */
export enum Tenure {
  Stays,
  /** It leaves within the turn, and can be cast again. */
  Returns,
  Dies,
}

const isArrival = ({ own, on }: Profile["triggers"][number]): boolean => own && on === "enter";

type Arrival = Profile["triggers"][number]["ability"];

/** Evoke's trigger, which is the price of one way to cast it. */
const takesItAway = ({ effects, condition }: Arrival) =>
  condition?.kind === "paid" && effects.some((effect) => effect.kind === "sacrifice" && effect.what === "self");

const triggersOnArrival = (face: Profile) => face.triggers.filter(isArrival).map(({ ability }) => ability);

/** What a permanent does as it enters. */
export const arrivalsOf = once((face: Profile): (readonly Effect[])[] =>
  triggersOnArrival(face)
    .filter((trigger) => !takesItAway(trigger))
    .map(({ condition, effects }) => (condition ? [{ kind: "if", condition, effects }] : effects)),
);

export function tenureOf({ ability, face }: Action): Tenure {
  if (ability?.kind !== "alternativeCost" || (face.types & Type.Permanent) === 0) return Tenure.Stays;
  if (mentions(ability.effects, "delay")) return mentions(ability.effects, "sacrifice") ? Tenure.Dies : Tenure.Returns;
  const isEvoked = (trigger: Arrival) => takesItAway(trigger) && mentions(trigger.condition, ability.name ?? "");
  return triggersOnArrival(face).some(isEvoked) ? Tenure.Dies : Tenure.Stays;
}
