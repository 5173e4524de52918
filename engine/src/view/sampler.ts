import type { CardDefinition } from "../card/index.ts";
import { defaultAnswer, faultIn } from "../choice/check.ts";
import type { Answer, Chooser, Decision } from "../choice/decision.ts";
import { randomAnswer } from "../choice/random-answer.ts";
import type { Profile } from "../profile/profile.ts";
import { advance } from "../rules/advance.ts";
import { changed } from "../rules/changed.ts";
import type { Chance, Game } from "../state/game.ts";
import { type Id, type Seat, slotOf } from "../state/ids.ts";
import { Aspect, Field, Status, Zone } from "../state/layout.ts";
import { cardOf, hasStatus, ownerOf, write, zoneOf } from "../state/objects.ts";
import type { Random } from "../state/random.ts";
import { setCard } from "../state/rows.ts";
import { forEachHidden } from "./mask.ts";
import { fingerprint, type Situation, type Witnessed } from "./situation.ts";

/** A guessed world did not lead back to the seat's question. */
const DIVERGED = Symbol("diverged");

const MOST_ATTEMPTS = 8;

const isCard = (game: Game, id: Id) => zoneOf(game, id) < Zone.Gone && !hasStatus(game, id, Status.Token);

/** The cards of an owner's that the seat knows the whereabouts of. */
export function seenCards({ snapshot, pins }: Situation, owner: Seat): CardDefinition[] {
  return (pins.at(-1) ?? [])
    .filter(([slot]) => slot < snapshot.slots && isCard(snapshot, slot) && ownerOf(snapshot, slot) === owner)
    .map(([, card]) => card);
}

/** What is left of an owner's deck list once the cards seen are taken out; null if the seat does not know the list. */
export function unseenCards(situation: Situation, owner: Seat): CardDefinition[] | null {
  const seen = new Map<string, number>();
  for (const { name } of seenCards(situation, owner)) seen.set(name, (seen.get(name) ?? 0) + 1);
  const isUnseen = ({ name }: CardDefinition) => (seen.set(name, (seen.get(name) ?? 0) - 1).get(name) as number) < 0;
  return situation.decks[owner]?.filter(isUnseen) ?? null;
}

/** The chance that a card which comes up for a hidden place in this player's hand is accepted there. */
export type HandOdds = (owner: Seat, card: Profile) => number;

/** Deals worlds that agree with all that a seat knows, and replays each to the seat's pending decision. */
export class Sampler implements Chooser, Chance {
  /** The latest world. Its buffers are used again for the next. */
  readonly world: Game;
  private readonly situation: Situation;
  private readonly pools: readonly (readonly Profile[])[];
  private readonly pins: readonly ReadonlyMap<number, Profile>[];
  private readonly random: Random;
  private readonly handOdds: HandOdds;
  private next: Chooser = this;
  private position = 0;
  private shuffles = 0;
  private isChecked = false;

  /** `pools` holds, for each owner, the cards that their hidden cards may be. A pool that runs out is dealt again. */
  constructor(
    situation: Situation,
    pools: readonly (readonly CardDefinition[])[],
    random: Random,
    handOdds: HandOdds = () => 1,
  ) {
    const { table } = situation.snapshot;
    this.situation = situation;
    this.world = situation.snapshot.copy();
    this.pools = pools.map((pool) => pool.map((card) => table.card(card)));
    this.pins = situation.pins.map((pins) => new Map(pins.map(([slot, card]) => [slot, table.card(card)])));
    this.random = random;
    this.handOdds = handOdds;
  }

  /**
   * Deals a new world, in which `chooser` is asked the pending decision and all that follows, and plays it to the next
   * clean point. False if no guess led back to the question.
   */
  enter(chooser: Chooser): boolean {
    const { world } = this;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      world.copyFrom(this.situation.snapshot);
      world.random.reseed(this.random.next());
      world.chooser = world.chance = this;
      this.next = chooser;
      this.position = this.shuffles = 0;
      this.deal();
      try {
        advance(world);
      } catch (thrown) {
        if (thrown !== DIVERGED) throw thrown;
      }
      if (world.chooser === chooser) return true;
    }
    return false;
  }

  choose(game: Game, decision: Decision): Answer {
    const { seat, witnessed } = this.situation;
    if (decision.seat !== seat) return this.answerForOther(game, decision);
    const own = this.take((entry) => entry.kind === "answer" && entry.seat === seat);
    if (own?.kind === "answer") {
      if (own.answer === null || own.to !== decision.kind || faultIn(game, decision, own.answer) !== null)
        throw DIVERGED;
      return own.answer;
    }
    // A decision straight from a clean point is the same in every world.
    if (!this.isChecked && fingerprint(decision) !== this.situation.question) throw DIVERGED;
    this.isChecked = witnessed.length === 0 && decision.kind === "priority";
    game.chooser = this.next;
    game.chance = null;
    return this.next.choose(game, decision);
  }

  /** What they were seen to answer, where that fits this world; a secret is decided afresh. */
  private answerForOther(game: Game, decision: Decision): Answer {
    const entry = this.situation.witnessed[this.position];
    if (entry?.kind !== "answer" || entry.seat !== decision.seat || entry.to !== decision.kind)
      return defaultAnswer(game, decision);
    this.position++;
    return entry.answer !== null && faultIn(game, decision, entry.answer) === null
      ? entry.answer
      : randomAnswer(game, decision, this.random);
  }

  roll(_game: Game, sides: number): number {
    const entry = this.take(({ kind }) => kind === "roll");
    if (entry?.kind !== "roll" || entry.outcome >= sides) throw DIVERGED;
    return entry.outcome;
  }

  shuffle(game: Game, places: readonly Id[]): void {
    if (this.take(({ kind }) => kind === "shuffle") === undefined) throw DIVERGED;
    for (const id of places) write(game, id, Field.KnownBy, 0);
    this.shuffles++;
    this.deal();
  }

  /** The next such entry. Other seats' answers on the way were to questions that this world did not ask. */
  private take(fits: (entry: Witnessed) => boolean): Witnessed | undefined {
    const { witnessed, seat } = this.situation;
    for (; this.position < witnessed.length; this.position++) {
      const entry = witnessed[this.position] as Witnessed;
      if (fits(entry)) return witnessed[this.position++];
      if (entry.kind !== "answer" || entry.seat === seat) throw DIVERGED;
    }
    return undefined;
  }

  /** Gives each hidden row the card that the seat later saw there, or else one from its owner's pool. */
  private deal(): void {
    const { world, random } = this;
    const pins = this.pins[this.shuffles];
    const piles: Profile[][] = this.pools.map(() => []);
    const faceDown: Id[] = [];
    const held: Id[] = [];
    const others: Id[] = [];
    forEachHidden(world, this.situation.seat, (id) => {
      const pinned = pins?.get(slotOf(id));
      if (pinned) setCard(world, id, pinned, 0);
      else if (!isCard(world, id)) return;
      else if (zoneOf(world, id) === Zone.Hand) held.push(id);
      else (hasStatus(world, id, Status.FaceDown) && zoneOf(world, id) !== Zone.Exile ? faceDown : others).push(id);
    });
    const draw = (id: Id, suits: ((card: Profile) => boolean) | null) => {
      const pile = piles[ownerOf(world, id)] as Profile[];
      if (pile.length === 0) pile.push(...random.shuffle([...(this.pools[ownerOf(world, id)] ?? [])]));
      const [card = cardOf(world, id)] = suits === null ? [pile.pop()] : pile.splice(pile.findLastIndex(suits), 1);
      setCard(world, id, card, 0);
    };
    for (const id of faceDown) draw(id, canBeCastFaceDown);
    for (const id of held) draw(id, (card) => random.fraction() < this.handOdds(ownerOf(world, id), card));
    // The cards that a hand passed over would otherwise be the next dealt.
    for (const pile of piles) random.shuffle(pile);
    for (const id of others) draw(id, null);
    changed(world, Aspect.Effects);
  }
}

const canBeCastFaceDown = ({ actions }: Profile) =>
  actions.some(({ ability }) => ability?.kind === "alternativeCost" && ability.faceDown);
