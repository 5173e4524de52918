import { type CardDefinition, STEPS } from "../card/index.ts";
import { defaultAnswer } from "../choice/check.ts";
import type { Chooser } from "../choice/decision.ts";
import { locating } from "../errors.ts";
import type { CardLibrary } from "../library/index.ts";
import { MANA_LETTERS } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import { changed } from "../rules/changed.ts";
import { addMana } from "../rules/mana/pool.ts";
import { phaseOut } from "../rules/phasing.ts";
import { emptyGame, STARTING_LIFE } from "../rules/setup.ts";
import { DEFAULT_LIMITS, type Game } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";
import { showTo } from "../state/knowledge.ts";
import { Aspect, Field, SeatField, Stage, Status, Zone } from "../state/layout.ts";
import { exists, write } from "../state/objects.ts";
import type { History } from "../state/records.ts";
import { createObject, renew, updateWatching } from "../state/rows.ts";
import { writeSeat } from "../state/seats.ts";
import { zoneNamed } from "../state/zones.ts";
import type { DeckKnowledge } from "../view/seat-view.ts";
import { type CardFinder, finderOf, withInlineCards } from "./cards.ts";
import { setUpCombat } from "./combat.ts";
import { deckLists, type Entry, entriesOf, numberedNames, positionError, UNKNOWN } from "./entries.ts";
import { ExactSetup, type Recorded } from "./exact.ts";
import { setMoment } from "./moment.ts";
import { addPermanent, attachPermanent, setAllCounters, setDesignations } from "./permanents.ts";
import type { Position, PositionPlayer } from "./position-schema.ts";
import { References } from "./references.ts";
import { describesToken, emblemOf } from "./texts.ts";
import { UnderWay } from "./under-way.ts";

const DEFAULT_LIBRARY_SIZE = 30;

export interface PositionOptions {
  seed?: number | undefined;
  /** The card that fills a library which is left out: `"unknown"` by default. */
  filler?: string | undefined;
}

/** A position with its cards looked up, from which any number of games can be set up. */
class WrittenSetup {
  readonly recorded: Recorded = { answers: [], asksPayment: false };
  readonly #position: Position;
  readonly #find: CardFinder;
  readonly #entries: readonly Entry[];
  readonly #numbered: ReadonlyMap<Entry, string>;
  readonly #lists: (CardDefinition[] | null)[];
  readonly #seed: number;
  #table: Game["table"] | undefined;

  constructor(position: Position, find: CardFinder, { seed = 0, filler = UNKNOWN }: PositionOptions = {}) {
    this.#position = position;
    this.#seed = seed;
    const library = { card: filler, count: DEFAULT_LIBRARY_SIZE };
    const finder = withInlineCards(position.cards, find);
    this.#find = finder;
    this.#entries = entriesOf(position, finder, library);
    this.#numbered = numberedNames(this.#entries);
    this.#lists = deckLists(position, this.#entries, finder);
  }

  /** A seat knows its own list, and the other's only if the position states it. */
  knowledgeOf(seat: Seat): DeckKnowledge {
    const openLists = this.#position.players.some(({ deck }, owner) => owner !== seat && deck !== undefined);
    return { decks: this.#lists, openLists };
  }

  /** `chooser` makes the choices of permanents that enter, and stays the game's chooser. */
  start(chooser: Chooser, references: References): Game {
    const { turn = 1, step = "main1", active = 0, players } = this.#position;
    const cards = this.#entries.reduce((sum, { count }) => sum + count, 0);
    const game = emptyGame(players.length, cards, this.#table);
    this.#table = game.table;
    game.chooser = chooser;
    game.random.reseed(this.#seed);
    game.limits = { ...DEFAULT_LIMITS, turns: turn + DEFAULT_LIMITS.turns };
    game.turn = turn;
    game.step = STEPS.indexOf(step);
    game.stage = Stage.StepStart;
    game.active = game.priority = game.lastRegularTurn = active;

    const placed = this.#placeCards(game, references);
    for (const [id, entry] of placed) if (entry.zone === "battlefield") attachPermanent(game, id, entry, references);
    for (const [seat, player] of players.entries())
      locating({ path: `players[${seat}]` }, () => setUpPlayer(game, seat, player));
    setUpCombat(game, placed, references);
    for (const id of placed.keys()) if (exists(game, id)) updateWatching(game, id);
    changed(game, Aspect.Everything);
    this.#addWhatIsUnderWay(game, references);
    phaseOut(
      game,
      [...placed].flatMap(([id, { phasedOut }]) => (phasedOut ? id : [])),
    );
    setMoment(game, this.#position);
    game.pendingTriggers.length = 0;
    game.unsettled = true;
    return game;
  }

  #addWhatIsUnderWay(game: Game, references: References): void {
    const { effects = [], stack = [], pending, thisTurn = [] } = this.#position;
    const underWay = new UnderWay(game, references, this.#find);
    for (const [index, item] of effects.entries()) {
      locating({ path: `effects[${index}]` }, () => underWay.leaveEffects(item));
      changed(game, Aspect.Everything);
    }
    for (const [index, item] of stack.entries()) locating({ path: `stack[${index}]` }, () => underWay.push(item));
    if (typeof pending === "object") locating({ path: "pending" }, () => underWay.push(pending));
    game.history = thisTurn.reduce<History | null>(
      (earlier, event, index) => ({
        event: locating({ path: `thisTurn[${index}]` }, () => underWay.event(event)),
        earlier,
      }),
      null,
    );
    game.spellsThisTurn = thisTurn.filter(({ on }) => on === "cast").length;
  }

  /** Permanents first, so that none can take a card from another zone as it enters. */
  #placeCards(game: Game, references: References): Map<Id, Entry> {
    const placed = new Map<Id, Entry>();
    const isPermanent = (entry: Entry) => Number(entry.zone === "battlefield");
    for (const entry of this.#entries.toSorted((a, b) => isPermanent(b) - isPermanent(a))) {
      const { table } = game;
      const card =
        entry.definition === null
          ? table.unknown
          : entry.token && describesToken(entry.card)
            ? table.face(entry.definition)
            : table.card(entry.definition);
      if (entry.id !== undefined && (references.hasLabel(entry.id) || /^player\d$/.test(entry.id)))
        throw positionError(`"${entry.id}" already names something else`, `${entry.path}.id`);
      for (let copy = 0; copy < entry.count; copy++) {
        const id = isPermanent(entry) ? addPermanent(game, card, entry) : addCard(game, card, entry);
        if (entry.definition === null) write(game, id, Field.KnownBy, 0);
        else for (const seat of entry.knownTo ?? []) showTo(game, seat, id);
        if (entry.id !== undefined) references.label(game, id, entry.id);
        else if (this.#numbered.has(entry)) references.number(game, id, this.#numbered.get(entry) as string);
        placed.set(id, entry);
      }
    }
    return placed;
  }
}

export type Setup = WrittenSetup | ExactSetup;

export const setupOf = (position: Position, find: CardFinder, options: PositionOptions = {}): Setup =>
  position.exact
    ? new ExactSetup(position, position.exact, options.seed ?? 0)
    : new WrittenSetup(position, find, options);

function setUpPlayer(game: Game, seat: Seat, player: PositionPlayer): void {
  writeSeat(game, seat, SeatField.Life, player.life ?? STARTING_LIFE);
  writeSeat(game, seat, SeatField.LandsPlayed, player.landsPlayed ?? 0);
  writeSeat(game, seat, SeatField.Mulligans, player.mulligans ?? 0);
  setAllCounters(game, seat, player.counters);
  setDesignations(game, seat, player.designations);
  for (const letter of player.mana?.match(/\w/g) ?? []) addMana(game, seat, 1 << MANA_LETTERS.indexOf(letter), 1);
  for (const [index, text] of (player.emblems ?? []).entries()) {
    const emblem = game.table.face(locating({ path: `emblems[${index}]` }, () => emblemOf(text)));
    updateWatching(game, createObject(game, emblem, seat, Zone.Command, Status.Token));
  }
}

function addCard(game: Game, card: Profile, { seat, zone, faceDown, counters }: Entry): Id {
  const id = createObject(game, card, seat, zoneNamed(zone));
  if (faceDown && zoneNamed(zone) === Zone.Exile) {
    renew(game, id, game.table.blank, seat, Status.FaceDown);
    write(game, id, Field.KnownBy, 1 << seat);
  }
  write(game, id, Field.ArrivedOnTurn, game.turn - 1);
  setAllCounters(game, id, counters);
  return id;
}

/** The game that a position describes, at a clean point, and the caller's names for what is in it. */
export function gameFromPosition(
  position: Position,
  library: CardLibrary,
  options?: PositionOptions,
): { game: Game; references: References } {
  const references = new References();
  const game = setupOf(position, finderOf(library), options).start({ choose: defaultAnswer }, references);
  return { game, references };
}
