import {
  type Answer,
  controllerOf,
  type Effect,
  entryOf,
  type Frame,
  type Game,
  hasStatus,
  type Id,
  isPlayer,
  isTapped,
  NO_IDS,
  once,
  type PickDecision,
  powerOf,
  profileOf,
  Status,
  scriptOf,
  Zone,
  zoneOf,
} from "stackwise/engine";
import { isDoomed } from "./against-stack.ts";
import { benefit, measured } from "./benefit.ts";
import { type Clause, Touch } from "./cards/clause.ts";
import { clausesOf } from "./cards/clauses.ts";
import { instructionClauses } from "./cards/instructions.ts";
import { hostClauses } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import { aimedAt, targetGain } from "./estimate.ts";
import { Needs } from "./hand.ts";
import type { Outlook } from "./outlook.ts";
import { lossOf } from "./to-permanent.ts";
import { LARGEST_STAT, permanentWorth, playedWorth } from "./worth.ts";

/** The instructions being announced in `frame`, and the clauses that they come to. */
export function announced({ game }: Outlook, frame: Frame) {
  const entry = entryOf(game, frame.entry);
  if (entry === undefined) return null;
  const profile = profileOf(game, entry.id);
  const isAura = profile.enchant !== null && !hasStatus(game, entry.id, Status.Ability);
  return { script: scriptOf(entry.effects), clauses: isAura ? hostClauses(profile) : clausesOf(entry.effects) };
}

type Scorer = (id: Id) => number;

function targetScorer(outlook: Outlook, { purpose, effect }: PickDecision, frame: Frame): Scorer {
  const found = announced(outlook, frame);
  const slots = found?.script.targets ?? [];
  const slot =
    purpose === "target"
      ? slots.find((each) => each.effect === effect && each.node.id >= frame.targets.length)
      : slots[0];
  const aimed = aimedAt(outlook, found?.clauses ?? [], slot?.node.id ?? 0, frame);
  return (id) => targetGain(outlook, aimed, id, frame);
}

/** What parting with a card from the hand gains: less than nothing, but least bad for one that works from the graveyard. */
function discardGain({ game }: Outlook, needs: Needs, id: Id): number {
  const { likesDiscard, playsFromGraveyard } = traitsOf(profileOf(game, id));
  return -needs.wish(id) * (likesDiscard ? 0.1 : playsFromGraveyard ? 0.4 : 1);
}

const clausesOfOne = once((effect: Effect) =>
  instructionClauses(effect, "you", "each").filter(({ touch }) => touch < Touch.Draw),
);

/** Instructions that use up, or tie up, what is picked. */
const SPENDING: readonly Effect["kind"][] = ["sacrifice", "exploit", "crew", "exileMaterials", "collectEvidence"];

/** How much a source is about to hurt, for choosing one whose damage to prevent. */
function dangerOf(game: Game, id: Id): number {
  if (game.stack.some(({ frame }) => frame.source === id)) return LARGEST_STAT;
  const fights = hasStatus(game, id, Status.InCombat);
  return powerOf(game, id) * (fights ? (hasStatus(game, id, Status.Blocked) ? 0.5 : 1) : 0.01);
}

function chosenGain(outlook: Outlook, needs: Needs, { effect, frame }: PickDecision, id: Id): number {
  const { game, seat, parameters } = outlook;
  if (isPlayer(game, id)) return id === seat ? 0 : 1;
  const isOwn = controllerOf(game, id) === seat;
  const zone = zoneOf(game, id);
  const leaves =
    effect?.kind === "discard" ||
    effect?.kind === "exile" ||
    (effect?.kind === "move" && (effect.to === "library" || effect.to === "graveyard"));
  if (effect?.kind === "replace") return isOwn ? -1 : dangerOf(game, id);
  if (effect?.kind === "proliferate") return isOwn ? 1 : -1;
  if (zone === Zone.Hand && !isOwn) return playedWorth(profileOf(game, id), parameters);
  if (zone === Zone.Hand && effect?.kind === "discard") return discardGain(outlook, needs, id);
  if (zone === Zone.Hand) return leaves ? -needs.wish(id) : needs.wish(id);
  if (zone === Zone.Library)
    return leaves && effect?.kind !== "exile" ? parameters.card - needs.wish(id) : needs.wish(id);
  if (zone === Zone.Battlefield && frame && effect?.kind === "sacrifice" && isDoomed(outlook, id, frame)) return 0;
  if (effect && SPENDING.includes(effect.kind))
    return -lossOf(outlook, id) + (zone === Zone.Battlefield && isTapped(game, id) ? 0.1 : 0);
  const [clause]: readonly (Clause | undefined)[] = effect ? clausesOfOne(effect) : [];
  if (clause && frame) return benefit(outlook, measured(outlook, clause, frame), id, frame);
  return zone === Zone.Battlefield ? permanentWorth(game, id, parameters) * (isOwn ? 1 : 0.5) : needs.wish(id);
}

/** What each option of a pick gains. `needs` follows the picks made so far. */
function scorerFor(outlook: Outlook, decision: PickDecision, needs: Needs | null): Scorer {
  const { parameters } = outlook;
  const { purpose, frame } = decision;
  if (needs === null) return frame ? targetScorer(outlook, decision, frame) : () => 0;
  switch (purpose) {
    case "mulliganBottom":
      return (id) => -needs.wish(id);
    case "handSize":
      return (id) => discardGain(outlook, needs, id);
    case "scry":
      return (id) => parameters.card - needs.wish(id);
    case "surveil":
      return (id) => parameters.card + discardGain(outlook, needs, id);
    case "leaveTapped":
    case "pile":
      return () => 0;
    case "order":
      return (id) => needs.wish(id);
    default:
      return (id) => chosenGain(outlook, needs, decision, id);
  }
}

const needsFor = (outlook: Outlook, { purpose }: PickDecision) =>
  purpose === "target" || purpose === "newTarget" ? null : new Needs(outlook);

/** Above this many picks, the options are scored once and not again after each. */
const MOST_RESCORED = 7;

/** The best options in turn, for as long as they gain or must be taken. */
export function bestPick(outlook: Outlook, decision: PickDecision): Answer {
  const { options, min, max } = decision;
  if (decision.purpose === "pile") return options.filter((_, index) => index % 2 === 0);
  const needs = needsFor(outlook, decision);
  const score = scorerFor(outlook, decision, needs);
  let scores = options.map(score);
  let picked = NO_IDS;
  while (picked.length < max) {
    let best = -1;
    for (let index = 0; index < options.length; index++) {
      if (best >= 0 && (scores[index] as number) <= (scores[best] as number)) continue;
      if (!picked.includes(options[index] as Id)) best = index;
    }
    if (best < 0 || (picked.length >= min && (scores[best] as number) <= 0)) break;
    picked = [...picked, options[best] as Id];
    if (needs === null || picked.length === max || max > MOST_RESCORED) continue;
    needs.forgo(options[best] as Id);
    scores = options.map(score);
  }
  return picked;
}

/** What picking each option gains, taken alone. */
export const pickScores = (outlook: Outlook, decision: PickDecision): number[] =>
  decision.options.map(scorerFor(outlook, decision, needsFor(outlook, decision)));
