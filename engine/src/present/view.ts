import { STEPS } from "../card/index.ts";
import { scriptOf } from "../profile/script.ts";
import { type Projection, projectStack } from "../reach/index.ts";
import { allTargets } from "../rules/casting/targets.ts";
import { allCountersOn } from "../rules/counters.ts";
import { mulligansTaken } from "../rules/mulligan.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { SeatField, Stage, Zone } from "../state/layout.ts";
import { notesOn } from "../state/notes.ts";
import { controllerOf } from "../state/objects.ts";
import type { StackEntry } from "../state/records.ts";
import { lifeOf, readSeat } from "../state/seats.ts";
import { countIn, objectsIn } from "../state/zones.ts";
import { effectsInWords } from "../view/effect-words.ts";
import { labelOf } from "../view/labels.ts";
import { floatingMana, stated } from "../view/stated.ts";
import { cardIfSeen, presentCard } from "./cards.ts";
import { presentInstructions } from "./instructions.ts";
import { idIfSeen, idsOfSeen, isHidden, type Onlooker, outsideId } from "./onlooker.ts";
import type { GameResult, GameView, PlayerView, StackEntryView } from "./view-schema.ts";

/** Reach costs a resolution for each entry, so a deep stack has it only at the top, and no projection. */
const ENTRIES_WITH_REACH = 20;

function presentPlayer(game: Game, seat: Seat, onlooker: Onlooker, projection: Projection | null): PlayerView {
  const card = (id: Id) => presentCard(game, id, onlooker);
  const isSeen = (id: Id) => !isHidden(game, id, onlooker);
  const cardsIn = (zone: Zone) => objectsIn(game, seat, zone).filter(isSeen).map(card);
  const hand = objectsIn(game, seat, Zone.Hand).filter(isSeen);
  const nameOf = (id: Id) => labelOf(game, id, onlooker);
  // The order of a hand is the order in which it was drawn.
  if (seat !== onlooker.viewer) hand.sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en"));
  return {
    id: outsideId(game, seat, onlooker),
    seat,
    name: nameOf(seat),
    life: lifeOf(game, seat),
    counters: allCountersOn(game, seat),
    designations: stated({ ...notesOn(game, seat).designations }),
    mana: floatingMana(game, seat),
    landsPlayed: readSeat(game, seat, SeatField.LandsPlayed),
    mulligans: mulligansTaken(game, seat),
    handCount: countIn(game, seat, Zone.Hand),
    hand: hand.map(card),
    libraryCount: countIn(game, seat, Zone.Library),
    library: objectsIn(game, seat, Zone.Library).flatMap((id, at) =>
      isSeen(id) ? { depth: at + 1, card: card(id) } : [],
    ),
    battlefield: [...objectsIn(game, seat, Zone.Battlefield), ...objectsIn(game, seat, Zone.PhasedOut)].map((id) => ({
      ...card(id),
      ...stated({ doomed: projection?.doomed.get(id) }),
    })),
    graveyard: cardsIn(Zone.Graveyard),
    exile: cardsIn(Zone.Exile),
    command: cardsIn(Zone.Command),
    afterStack: projection?.players[seat] ?? null,
  };
}

const resolvingId = (game: Game): Id => (game.stage === Stage.Resolve ? (game.stack.at(-1)?.id ?? NONE) : NONE);

function presentEntry(game: Game, entry: StackEntry, onlooker: Onlooker, hasReach: boolean) {
  const { id, kind, effects, frame } = entry;
  const card = cardIfSeen(game, kind === "spell" ? id : frame.source, onlooker);
  const resolving = id === resolvingId(game);
  const nameOf = (each: Id) => idIfSeen(game, each, onlooker) ?? "hidden";
  return {
    id: outsideId(game, id, onlooker),
    kind,
    name: labelOf(game, id, onlooker),
    text: kind === "spell" ? (card?.text ?? "") : effectsInWords(effects),
    controller: controllerOf(game, id),
    card,
    targets: idsOfSeen(game, allTargets(scriptOf(effects), frame), onlooker),
    x: frame.x,
    modes: frame.modes.map((mode) => mode + 1),
    paid: card?.faceDown && frame.controller !== onlooker.viewer ? [] : [...frame.paid],
    resolving,
    instructions: hasReach && !resolving ? presentInstructions(game, entry, onlooker.viewer, nameOf) : [],
  };
}

export const resultOf = ({ outcome, winner }: Game): GameResult | null =>
  outcome === "playing" ? null : { outcome, winner: winner === NONE ? null : winner };

/** With `withReach` false, the stack has no instructions and nothing is marked as doomed. */
export function presentView(game: Game, onlooker: Onlooker, withReach: boolean): GameView {
  const { viewer } = onlooker;
  const result = resultOf(game);
  const reaches = withReach && result === null;
  const isProjected = reaches && game.stack.length > 0 && game.stack.length <= ENTRIES_WITH_REACH;
  // What is half resolved would otherwise be resolved again.
  const countered = resolvingId(game);
  const projection = isProjected ? projectStack(game, { viewer, countered }) : null;
  return {
    seat: viewer,
    turn: game.turn,
    step: STEPS[game.step] as GameView["step"],
    active: game.active,
    priority: game.stage === Stage.Priority ? game.priority : null,
    players: Array.from({ length: game.seats }, (_, seat) => presentPlayer(game, seat, onlooker, projection)),
    stack: game.stack.toReversed().map(
      (entry, depth): StackEntryView => ({
        ...presentEntry(game, entry, onlooker, reaches && depth < ENTRIES_WITH_REACH),
        doomed: entry.id === countered ? null : (projection?.doomed.get(entry.id) ?? null),
      }),
    ),
    result,
  };
}
