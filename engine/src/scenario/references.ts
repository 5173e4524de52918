import { keysOf, nameKey, printedName } from "../library/index.ts";
import { once } from "../profile/once.ts";
import type { Profile } from "../profile/profile.ts";
import { entryOf } from "../rules/stack.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Field, Status, Zone } from "../state/layout.ts";
import { cardOf, hasStatus, isPlayer, lastKnown, profileOf, read, zoneOf } from "../state/objects.ts";
import { allIn } from "../state/zones.ts";

export const FACE_DOWN = "face-down";

const ownNames = once((profile: Profile) => keysOf(profile.name));
const cardNames = once((profile: Profile) => keysOf(profile.card ? printedName(profile.card) : profile.name));

/** What stays the same while a label holds. A card keeps its serial everywhere; a token's slot is used again. */
const identityOf = (game: Game, id: Id): number =>
  hasStatus(game, id, Status.Token) ? -id : read(game, lastKnown(game, id), Field.Serial);

/** An ability on the stack goes by its source. */
function bearerOf(game: Game, id: Id): Id {
  return hasStatus(game, id, Status.Ability) ? (entryOf(game, id)?.frame.source ?? id) : id;
}

/** In play an object has only its present name. Elsewhere any face names the card. */
function isCalled(game: Game, id: Id, key: string): boolean {
  if (key === FACE_DOWN) return hasStatus(game, id, Status.FaceDown);
  if (ownNames(profileOf(game, id)).includes(key)) return true;
  const zone = zoneOf(game, id);
  const names = cardNames(cardOf(game, id));
  if (zone !== Zone.Battlefield && zone !== Zone.Stack) return names.includes(key);
  return names.length > 1 && names[0] === key && !hasStatus(game, id, Status.FaceDown);
}

/** The caller's names for things: players, labels and card names. */
export class References {
  readonly #identities = new Map<string, Set<number>>();
  readonly #labels = new Map<number, string>();
  readonly #numbered = new Map<number, string>();
  readonly #keys = new Map<string, string>();

  /** An entry with a count gives one label to several cards. */
  label(game: Game, id: Id, label: string): void {
    this.#labels.set(this.#identify(game, id, label), label);
  }

  hasLabel(label: string): boolean {
    return this.#identities.has(label);
  }

  labelOf(game: Game, id: Id): string | undefined {
    return isPlayer(game, id) ? undefined : this.#labels.get(identityOf(game, id));
  }

  /** The label if there is one, and else the name that anyone can see. */
  nameOf(game: Game, id: Id): string {
    if (isPlayer(game, id)) return `player${id}`;
    const bearer = bearerOf(game, id);
    const seen = lastKnown(game, bearer);
    const name = hasStatus(game, seen, Status.FaceDown) ? FACE_DOWN : profileOf(game, seen).name;
    return this.labelOf(game, id) ?? this.labelOf(game, bearer) ?? name;
  }

  /** Tells apart unlabelled entries of one name, as in "Shock#2". */
  number(game: Game, id: Id, numbered: string): void {
    this.#numbered.set(this.#identify(game, id, numbered), numbered);
  }

  /** Like `nameOf`, but numbered where the position has other entries of that name. */
  exactNameOf(game: Game, id: Id): string {
    const isPublic = !isPlayer(game, id) && !hasStatus(game, id, Status.FaceDown | Status.Ability);
    return (isPublic && this.#numbered.get(identityOf(game, id))) || this.nameOf(game, id);
  }

  #identify(game: Game, id: Id, reference: string): number {
    const identity = identityOf(game, id);
    this.#identities.set(reference, (this.#identities.get(reference) ?? new Set<number>()).add(identity));
    return identity;
  }

  refersTo(game: Game, reference: string, id: Id): boolean {
    if (isPlayer(game, id)) return reference === `player${id}`;
    const bearer = bearerOf(game, id);
    const labelled = this.#identities.get(reference);
    if (labelled) return labelled.has(identityOf(game, id)) || labelled.has(identityOf(game, bearer));
    return isCalled(game, lastKnown(game, bearer), this.#keyOf(reference));
  }

  /** Like `refersTo`, and also by any face of the physical card, even when that is face down. */
  refersToCard(game: Game, reference: string, id: Id): boolean {
    return this.refersTo(game, reference, id) || cardNames(cardOf(game, id)).includes(this.#keyOf(reference));
  }

  /** Those of `ids` that a reference may mean. Of those on the stack it means only the topmost. */
  among(game: Game, reference: string, ids: readonly Id[]): Id[] {
    const named = ids.filter((id) => this.refersTo(game, reference, id));
    const topmost = game.stack.findLast(({ id }) => named.includes(id))?.id;
    return named.filter((id) => id === topmost || zoneOf(game, id) !== Zone.Stack);
  }

  /** The players and permanents that a reference may mean. */
  onBoard(game: Game, reference: string): Id[] {
    const players = Array.from({ length: game.seats }, (_, seat) => seat);
    return this.among(game, reference, [...players, ...allIn(game, Zone.Battlefield)]);
  }

  /** The topmost spell of that name, or ability from that source. */
  onStack(game: Game, reference: string): Id | undefined {
    return game.stack.findLast(({ id }) => this.refersTo(game, reference, id))?.id;
  }

  #keyOf(reference: string): string {
    const key = this.#keys.get(reference) ?? nameKey(reference);
    this.#keys.set(reference, key);
    return key;
  }
}
