import { faceSchema } from "../card/card.ts";
import type { CardDefinition } from "../card/index.ts";
import { type Answer, answerFor, type Move } from "../choice/decision.ts";
import { InputError, locating, parseInput } from "../errors.ts";
import { ActionKind } from "../profile/action.ts";
import { brokenInvariant } from "../rules/invariants.ts";
import { legalMoves } from "../rules/move-list.ts";
import { findMove, manaMoves } from "../rules/moves.ts";
import type { Game, Observer } from "../state/game.ts";
import { slotOf } from "../state/ids.ts";
import { Stage } from "../state/layout.ts";
import { Session } from "../view/session.ts";
import { knownCard } from "./known-cards.ts";
import { nameOf } from "./names.ts";
import { indexIn } from "./profiles.ts";
import { SAVE_FORMAT, SAVE_VERSION, saveSchema } from "./schema.ts";
import { loadState, type SavedState, saveState } from "./state.ts";

/** A game at any decision, as JSON. It holds every secret of the game. */
export interface Save {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION;
  /** The last clean point, and the answers given since. */
  state: SavedState;
  answers: Answer[];
  /** If the first answer is a move, what it says, since its number depends on the engine's version. */
  move?: string;
  /** By seat, as indexes into `state.cards`. */
  decks: (number[] | null)[];
  openLists: boolean;
  asksEveryPriority: boolean;
  asksPayment: boolean;
}

function moveText({ action: { kind, face, ability }, permission }: Move): string {
  const which = ability === null ? "" : "name" in ability && ability.name ? ability.name : JSON.stringify(ability);
  return [nameOf(ActionKind, kind), face.name, which, permission?.free ? "free" : ""].join(" ").trim();
}

function moveOf(game: Game, [first]: readonly Answer[]): Move | null {
  if (game.stage !== Stage.Priority || first === undefined) return null;
  return findMove(game, { kind: "priority", seat: game.priority, moves: legalMoves(game, game.priority) }, first);
}

export function saveGame({ snapshot, answers, options }: Pick<Session, "snapshot" | "answers" | "options">): Save {
  const state = saveState(snapshot);
  const move = moveOf(snapshot, answers);
  const { decks = [], openLists = false, asksEveryPriority = false, asksPayment = false } = options;
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    state,
    answers,
    ...(move && { move: moveText(move) }),
    decks: decks.map((deck) => deck?.map((card) => indexIn(state.cards, card)) ?? null),
    openLists,
    asksEveryPriority,
    asksPayment,
  };
}

const refuse = (reason: string, path?: string) => new InputError("invalid-save", reason, { path });

let schema: ReturnType<typeof saveSchema> | undefined;

/** Checks a value and returns it as it is: parsing would reorder the keys of definitions, which are compared as text. */
function checked(value: unknown): Save {
  const { format, version } = Object(value) as Record<string, unknown>;
  if (format !== SAVE_FORMAT) throw refuse(`not a saved game: expected "${SAVE_FORMAT}"`, "format");
  if (typeof version === "number" && version > SAVE_VERSION) {
    throw new InputError(
      "newer-version",
      `version ${version} is newer than this stackwise reads (${SAVE_VERSION}); upgrade to open it`,
      { path: "version" },
    );
  }
  schema ??= saveSchema();
  parseInput(schema, value, "invalid-save");
  const save = value as Save;
  const { cards, faces, objects } = save.state;
  const known = cards.map((card, index) => locating({ path: `state.cards[${index}]` }, () => knownCard(card)));
  // Emblems and face-down objects have no name or no type.
  for (const [index, face] of faces.entries()) {
    locating({ path: `state.faces[${index}]` }, () =>
      parseInput(
        faceSchema,
        { ...face, name: "face", types: face.types?.length ? face.types : ["artifact"] },
        "invalid-save",
      ),
    );
  }
  const slots = new Set(objects.map(({ id }) => slotOf(id)));
  if (!objects.every((_, slot) => slots.has(slot)))
    throw refuse("an object is missing, or is there twice", "state.objects");
  if (save.decks.flat().some((index) => index !== null && index >= cards.length))
    throw refuse("a deck refers to a card that the save does not hold", "decks");
  return { ...save, state: { ...save.state, cards: known } };
}

/** The saved answers, with the move renumbered for this engine. Null if it no longer offers that move. */
function answersOf(game: Game, { answers, move }: Save): Answer[] | null {
  const [[object] = [], ...later] = answers;
  if (move === undefined || object === undefined) return answers;
  const moves = [...legalMoves(game, game.priority), ...manaMoves(game, game.priority, object)];
  const same = moves.find((each) => each.object === object && moveText(each) === move);
  return same ? [answerFor(same), ...later] : null;
}

/** Opens a save, or throws an `InputError` that names what is wrong with it. Check `diverged` on the result. */
export function loadGame(value: unknown, observer?: Observer): Session {
  const save = checked(value);
  const { state, openLists, asksEveryPriority, asksPayment } = save;
  try {
    const game = locating({ path: "state" }, () => loadState(state));
    const broken = brokenInvariant(game);
    if (broken !== null) throw refuse(broken, "state");
    const decks = save.decks.map((deck) => deck?.map((index) => state.cards[index] as CardDefinition) ?? null);
    const answers = answersOf(game, save);
    const session = new Session(game, {
      answers: answers ?? [],
      decks,
      openLists,
      asksEveryPriority,
      asksPayment,
      observer,
    });
    session.diverged ||= answers === null;
    return session;
  } catch (error) {
    throw error instanceof InputError
      ? error
      : refuse(`its parts do not fit together (${(error as Error).message})`, "state");
  }
}
