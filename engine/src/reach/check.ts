import { randomAnswer } from "../choice/random-answer.ts";
import { ruleFor } from "../effects/run.ts";
import { Type } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import { advance } from "../rules/advance.ts";
import { changed } from "../rules/changed.ts";
import { isOver } from "../rules/outcome.ts";
import { resolve } from "../rules/stack.ts";
import { type Game, NOT_STATE } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { Aspect, Row, Stage, Status, Zone } from "../state/layout.ts";
import { cardOf, hasStatus, hasType, lastKnown, ownerOf, zoneOf } from "../state/objects.ts";
import { Random } from "../state/random.ts";
import type { StackEntry } from "../state/records.ts";
import { setCard } from "../state/rows.ts";
import { lifeOf } from "../state/seats.ts";
import { forEachHidden } from "../view/mask.ts";
import { clearAbove, stackEntryNodeReach } from "./node-reach.ts";
import { planOf } from "./plan.ts";
import { goneFrom, playStage } from "./play-out.ts";
import { type Projection, projectStack } from "./project.ts";
import { agreeOnAmounts, agreeOnRecipients, type NodeReach, Transcript } from "./transcript.ts";
import { Witness } from "./witness.ts";

/**
 * Holds reach and the projection to their contract, on any game: the live state is untouched, other hidden cards and
 * another seed give the same answer, and what really happens then bears out every exact answer. It throws if not.
 */
export class ReachCheck {
  entries = 0;
  /** Instructions that act. Those that only hold others, such as "if", would flatter the share. */
  nodes = 0;
  exactNodes = 0;
  /** Those that are not exact, and could act only on cards that the viewer cannot see. */
  unseenNodes = 0;
  private readonly random: Random;
  private copies: readonly [Game, Game, Game] | null = null;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  /** Plays a game out at random, and checks each entry as it comes to resolve. */
  play(game: Game): void {
    game.chooser = { choose: (_, decision) => randomAnswer(game, decision, this.random) };
    while (game.stage !== Stage.Over) {
      if (game.stage === Stage.Resolve) this.inspect(game);
      advance(game);
    }
  }

  /** At a clean point: checks the top entry, one of those below it, and the projection, for a viewer picked at random. */
  inspect(game: Game): void {
    const top = game.stack.length - 1;
    if (top < 0) return;
    this.copies ??= [game.copy(), game.copy(), game.copy()];
    const [before, world, trial] = this.copies;
    const viewer = this.random.below(game.seats);
    const entries = (top === 0 ? [0] : [top, this.random.below(top)]).map((at) => game.stack[at] as StackEntry);
    const frames = framesOf(game);
    before.copyFrom(game);
    const reaches = entries.map((entry) => stackEntryNodeReach(game, entry, { viewer }));
    const projection = projectStack(game, { viewer });
    const require = (entry: StackEntry, fault: string | false | null) => {
      if (fault)
        throw new Error(`${cardOf(game, lastKnown(game, entry.frame.source)).name}, for player ${viewer}: ${fault}`);
    };
    const topEntry = entries[0] as StackEntry;
    require(topEntry, (!isUnchanged(game, before) || frames !== framesOf(game)) && "asking changed the live state");

    reshuffleHidden(world.copyFrom(game), viewer, this.random);
    for (const [index, entry] of entries.entries()) {
      const reach = reaches[index] as readonly NodeReach[];
      const again = stackEntryNodeReach(world, entry, { viewer });
      require(entry, printReach(reach) !== printReach(again) && "reach depends on hidden cards or the seed");
      require(entry, this.faultInReach(reach, entry, trial.copyFrom(world), world, viewer));
      this.count(reach);
    }
    const isSame = printProjection(projection) === printProjection(projectStack(world, { viewer }));
    require(topEntry, !isSame && "the projection depends on hidden cards or the seed");
    require(topEntry, this.faultInProjection(projection, trial.copyFrom(world), world));
  }

  private count(reach: readonly NodeReach[]): void {
    const acting = reach.filter(({ node }) => !ruleFor(node).isFlow);
    this.entries++;
    this.nodes += acting.length;
    this.exactNodes += acting.filter(({ certainty }) => certainty === "exact").length;
    this.unseenNodes += acting.filter(
      ({ certainty, possible }) => certainty !== "exact" && possible.length === 0,
    ).length;
  }

  private faultInReach(
    reach: readonly NodeReach[],
    entry: StackEntry,
    game: Game,
    before: Game,
    viewer: Seat,
  ): string | null {
    const transcript = new Transcript(planOf(entry.effects), before);
    new Witness(game, this.random, transcript);
    clearAbove(game, game.stack.indexOf(entry));
    resolve(game, entry);
    for (const [index, said] of reach.entries()) {
      const real = transcript.records[index] as NodeReach;
      const isForeseen = (id: Id) => said.possible.includes(id) || !knows(before, viewer, id);
      const holds =
        said.certainty === "exact"
          ? agreeOnRecipients(said, real) && (said.amounts === null || agreeOnAmounts(said, real))
          : real.actsOn.every(isForeseen);
      if (!holds) return `reach said ${printReach([said])}, but it came to ${printReach([real])}`;
    }
    return null;
  }

  private faultInProjection({ doomed, players, complete }: Projection, game: Game, before: Game): string | null {
    const { resolved } = new Witness(game, this.random, null);
    for (playStage(game, Stage.Settle); game.stack.length > 0 && !isOver(game); ) {
      playStage(game, Stage.Resolve);
      if (!isOver(game)) playStage(game, Stage.Settle);
    }
    const gone = goneFrom(game, before, resolved);
    const fates = new Map([...doomed, ...players.map(({ loses }, seat) => [seat, loses] as const)]);
    for (const [id, fate] of fates) if (fate === "certain" && !gone.includes(id)) return `${id} was doomed, and stayed`;
    if (!complete) return null;
    for (const id of gone) if (!fates.get(id)) return `${id} was safe, and went`;
    const isOff = players.some(({ life }, seat) => lifeOf(game, seat) < life.min || lifeOf(game, seat) > life.max);
    return isOff ? "a life total was outside its range" : null;
  }
}

const printReach = (reach: readonly NodeReach[]) => JSON.stringify(reach.map((record) => ({ ...record, node: null })));

const printProjection = ({ doomed, board, ...rest }: Projection) => JSON.stringify([[...doomed], rest]);

const framesOf = ({ stack }: Game) =>
  JSON.stringify(stack.map(({ frame }) => ({ ...frame, event: { ...frame.event, placement: null } })));

function isUnchanged(game: Game, before: Game): boolean {
  const { cells } = game;
  for (let cell = 0; cell < game.slots << Row.Shift; cell++) if (cells[cell] !== before.cells[cell]) return false;
  return Object.entries(game).every(([field, value]) => {
    const old = before[field as keyof Game];
    if (value === old || value === cells || NOT_STATE.some((name) => name === field)) return true;
    const [parts, oldParts] = [Object.values(value ?? {}), Object.values(old ?? {})];
    return (
      typeof value === "object" && parts.length === oldParts.length && parts.every((part, at) => part === oldParts[at])
    );
  });
}

/** Deals each player's unseen cards again among the same places, and reseeds. What is face down stays a permanent card. */
function reshuffleHidden(game: Game, viewer: Seat, random: Random): void {
  const places: Id[][] = Array.from({ length: game.seats }, () => []);
  forEachHidden(game, viewer, (id) => {
    if (zoneOf(game, id) < Zone.Gone && !hasStatus(game, id, Status.Token)) places[ownerOf(game, id)]?.push(id);
  });
  for (const ids of places) {
    const cards = random.shuffle(ids.map((id) => cardOf(game, id)));
    const isMorph = (id: Id) => hasStatus(game, id, Status.FaceDown) && hasType(game, id, Type.Creature);
    for (const id of ids.filter(isMorph)) {
      const [card] = cards.splice(
        cards.findIndex(({ types }) => types & Type.Permanent),
        1,
      );
      setCard(game, id, card as Profile, 0);
    }
    for (const id of ids) if (!isMorph(id)) setCard(game, id, cards.pop() as Profile, 0);
  }
  game.random.reseed(random.next());
  changed(game, Aspect.Effects);
}
