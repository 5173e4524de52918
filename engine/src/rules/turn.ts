import { STEPS } from "../card/index.ts";
import { Rule } from "../profile/bits.ts";
import { Trait } from "../profile/traits.ts";
import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { Aspect, SeatField, Stage, Status, Step } from "../state/layout.ts";
import { note, turnsTaken } from "../state/notes.ts";
import { hasRule, hasStatus } from "../state/objects.ts";
import { countGone, forgetGone } from "../state/rows.ts";
import { seatAfter, writeSeat } from "../state/seats.ts";
import { changed } from "./changed.ts";
import { cleanUp } from "./cleanup-step.ts";
import { declareAttackers, endCombat } from "./combat/attack.ts";
import { declareBlockers } from "./combat/block.ts";
import { dealCombatDamage, needsFirstStrikeStep } from "./combat/damage.ts";
import { countSpells, setTimeOfDay } from "./day-night.ts";
import { expire } from "./durations.ts";
import { applyLayers } from "./layers/walk.ts";
import { draw } from "./library.ts";
import { emptyPools } from "./mana/pool.ts";
import { endGame } from "./outcome.ts";
import { advanceSagas } from "./sagas.ts";
import { emit } from "./triggers.ts";
import { skips, stepInstead } from "./turn-changes.ts";
import { untapStep } from "./untap-step.ts";

/** Rows that delayed triggers may still read are kept, up to this many. */
const MOST_ROWS_KEPT = 256;

export function startTurn(game: Game, seat: Seat): void {
  if (game.turn >= game.limits.turns) {
    endGame(game, "capped");
    return;
  }
  const time =
    game.turn > 0 && game.table.traits & (Trait.CountsLastTurn | Trait.DayAndNight) ? countSpells(game) : undefined;
  if (game.table.traits & Trait.CountsTurns) countTurn(game, seat);
  game.turn++;
  game.active = seat;
  game.step = Step.Untap;
  game.stage = Stage.StepStart;
  game.spellsThisTurn = game.actionsThisTurn = game.forcedResolutions = 0;
  game.history = null;
  for (let each = 0; each < game.seats; each++) writeSeat(game, each, SeatField.LandsPlayed, 0);
  if (game.delayed.length === 0 || countGone(game) > MOST_ROWS_KEPT) forgetGone(game);
  expire(game, "turnStart");
  changed(game, Aspect.Turn | Aspect.History);
  if (time) setTimeOfDay(game, time);
}

function startNextTurn(game: Game): void {
  const extra = game.extraTurns.at(-1);
  if (extra === undefined) game.lastRegularTurn = seatAfter(game, game.lastRegularTurn);
  else game.extraTurns = game.extraTurns.slice(0, -1);
  if (
    (extra !== undefined && hasRule(game, extra, Rule.SkipsExtraTurns)) ||
    skips(game, extra ?? game.lastRegularTurn, "turn")
  )
    startNextTurn(game);
  else startTurn(game, extra ?? game.lastRegularTurn);
}

/** A step's turn-based actions (CR 703). */
export function beginStep(game: Game): void {
  if (game.heard.step) {
    const event = new GameEvent("step", NONE, NONE, game.active, 0);
    event.detail = STEPS[game.step] as string;
    emit(game, [event]);
  }
  switch (game.step) {
    case Step.Untap:
      untapStep(game);
      game.stage = Stage.StepEnd;
      return;
    case Step.Upkeep:
      expire(game, "upkeep");
      break;
    case Step.End:
      expire(game, "endStep");
      break;
    case Step.Draw:
      if (game.turn > 1) draw(game, game.active, 1);
      break;
    case Step.Main1:
      if (game.table.traits & Trait.Chapters) advanceSagas(game);
      break;
    case Step.DeclareAttackers:
      declareAttackers(game);
      break;
    case Step.DeclareBlockers:
      declareBlockers(game);
      break;
    case Step.FirstStrikeDamage:
    case Step.CombatDamage:
      dealCombatDamage(game, game.step === Step.FirstStrikeDamage);
      break;
    case Step.Cleanup:
      if (cleanUp(game)) break;
      startNextTurn(game);
      return;
  }
  game.priority = game.active;
  game.passes = 0;
  game.stage = needsSettling(game) ? Stage.Settle : Stage.Priority;
}

/** Whether anything has to be done before a player gets priority (CR 117.5). */
export const needsSettling = (game: Game): boolean =>
  game.unsettled || game.pendingTriggers.length > 0 || game.table.heard.state || game.table.casting.showsTopCards;

export function endStep(game: Game): void {
  if (game.manaFloats) emptyPools(game);
  if (game.step === Step.EndCombat) {
    endCombat(game);
    expire(game, "endOfCombat");
  }
  game.step =
    hasStatus(game, game.active, Status.HasNotes) || hasRule(game, game.active, Rule.SkipsDrawStep)
      ? stepInstead(game, game.step, nextStep(game))
      : nextStep(game);
  game.stage = Stage.StepStart;
  // Not `changed`: a new step alone should not drop the cached moves.
  if (game.layersRead & Aspect.Step) applyLayers(game);
}

function nextStep(game: Game): Step {
  switch (game.step) {
    // CR 103.8a.
    case Step.Upkeep:
      return game.turn === 1 && game.seats === 2 ? Step.Main1 : Step.Draw;
    // CR 508.8.
    case Step.DeclareAttackers:
      return game.attackers.length === 0 ? Step.EndCombat : Step.DeclareBlockers;
    case Step.DeclareBlockers:
      return needsFirstStrikeStep(game) ? Step.FirstStrikeDamage : Step.CombatDamage;
    // CR 514.3a: a cleanup step that gave priority is followed by another.
    case Step.Cleanup:
      return Step.Cleanup;
    default:
      return game.step + 1;
  }
}

/** Just before a player's turn begins. */
function countTurn(game: Game, next: Seat): void {
  for (let seat = 0; seat < game.seats; seat++)
    note(game, seat, { turnsTaken: turnsTaken(game, seat) + Number(seat === next) });
}
