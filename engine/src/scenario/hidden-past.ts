import { rewrite, type Tree } from "../oracle/syntax/tree.ts";
import { isFlagged } from "../profile/event-flags.ts";
import { CardTable } from "../profile/table.ts";
import { Trait } from "../profile/traits.ts";
import type { SavedObject } from "../save/objects.ts";
import { decodeRecord } from "../save/records.ts";
import type { SavedState } from "../save/state.ts";
import type { GameEvent } from "../state/event.ts";
import type { Result } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, type Seat, slotOf } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { Field, Zone } from "../state/layout.ts";
import { cardOf, write } from "../state/objects.ts";
import type { Notes } from "../state/records.ts";
import { allIn, objectsIn, relink } from "../state/zones.ts";

/** A masked game still tells when each hidden card was drawn, and hints at what the unseen cards ask about. */

/** Puts the other hands in an order that says nothing, and forgets when hidden cards came where they are. */
export function forgetArrivals(game: Game, seat: Seat): void {
  const keyOf = (id: Id) => (knows(game, seat, id) ? cardOf(game, id).name : "");
  const hidden = allIn(game, Zone.Library);
  for (let owner = 0; owner < game.seats; owner++) {
    if (owner === seat) continue;
    for (const id of objectsIn(game, owner, Zone.Hand).sort((a, b) => keyOf(a).localeCompare(keyOf(b), "en"))) {
      relink(game, id, owner, Zone.Hand);
      hidden.push(id);
    }
  }
  for (const id of hidden) {
    write(game, id, Field.Timestamp, 0);
    write(game, id, Field.ArrivedOnTurn, 0);
  }
  // These tell whether anyone has had a choice, and are a digest of the true state.
  game.forcedResolutions = game.loopMark = 0;
}

type SavedFrame = { results?: Omit<Result, "earlier">[]; trail?: Id[] };

function withoutDraws<Part>(whole: Part, isSecret: (id: Id) => boolean): Part {
  return rewrite(whole, (part) => {
    const { subject, other: _, ...event } = Object(part) as Tree;
    if (event["@"] === "event" && event.from === "library" && event.to === "hand")
      return isSecret(subject as Id) ? event : part;
    const { results = [], trail = [], ...frame } = Object(part) as SavedFrame;
    const drawn = results.flatMap(({ kind, ids }) => (kind === "draw" ? ids.filter(isSecret).map(slotOf) : []));
    if (drawn.length === 0) return undefined;
    const others = (ids: readonly Id[]) => ids.filter((id) => !drawn.includes(slotOf(id)));
    return {
      ...withoutDraws(frame, isSecret),
      results: results.map((result) => (result.kind === "draw" ? { ...result, ids: others(result.ids) } : result)),
      trail: others(trail),
    };
  });
}

/** Events and results keep that another player drew, but not which card. */
export function withoutOthersDraws({ cards, faces, ...records }: SavedState, seat: Seat): SavedState {
  const own = new Set(records.objects.flatMap(({ id, owner = 0 }) => (owner === seat ? slotOf(id) : [])));
  return { ...withoutDraws(records, (id) => !own.has(slotOf(id))), cards, faces };
}

const LOOKS_BACK = Trait.CountsLastTurn | Trait.DayAndNight;

/** The notes that a game keeps only if some card asks for them. */
const askedNotes = ({ casting, ...table }: CardTable): { [Key in keyof Notes]: boolean } => ({
  manaSpent: casting.countsManaSpent,
  manaSources: casting.countsManaSpent,
  convokers: casting.countsManaSpent,
  lifeForMana: casting.countsManaSpent,
  castFrom: casting.remembersCasts,
  entry: table.copiesSpells,
  linked: table.linksExiled,
  linkedPlayer: table.linksPlayer,
  chosenObjects: table.linksChoices,
  dealtDamage: table.marksDamage,
  attachments: table.remembersAttachments,
  spellsLastTurn: (table.traits & LOOKS_BACK) !== 0,
  lifeLostLastTurn: (table.traits & LOOKS_BACK) !== 0,
  turnsTaken: (table.traits & Trait.CountsTurns) !== 0,
});

/** Without the notes and the history that were kept for cards which the save does not name. */
export function withoutUnaskedRecords(state: SavedState): SavedState {
  const table = new CardTable();
  for (const card of state.cards) table.card(card);
  for (const face of state.faces) table.face(face);
  table.register(state.fields);
  const asked: Record<string, boolean | undefined> = askedNotes(table);
  const withAskedNotes = ({ notes = {}, ...object }: SavedObject): SavedObject => {
    const kept = Object.entries(notes as Tree).filter(([key]) => asked[key] !== false);
    return kept.length > 0 ? { ...object, notes: Object.fromEntries(kept) } : object;
  };
  return {
    ...state,
    history: state.history.filter((link) =>
      isFlagged(table.remembered, (decodeRecord(link) as { event: GameEvent }).event),
    ),
    objects: state.objects.map(withAskedNotes),
  };
}
