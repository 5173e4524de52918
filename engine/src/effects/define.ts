import type { Effect, EffectKind, Of } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";

/** How one kind of instruction is carried out: it binds its recipients, and then acts on them. */
export interface EffectRule<Kind extends EffectKind> {
  readonly kind: Kind;
  /** The objects and players that it acts on. It makes any choices, and changes nothing. */
  bind(node: Of<Effect, Kind>, game: Game, frame: Frame): readonly Id[];
  /** Returns its result: the objects that it did act on or make, or an amount. By default, what was bound. */
  apply(node: Of<Effect, Kind>, bound: readonly Id[], game: Game, frame: Frame): readonly Id[] | number | undefined;
  /** Whether it can be done in full, as a cost or an optional instruction must (CR 118.3, 608.2d). By default it can. */
  possible?(node: Of<Effect, Kind>, game: Game, frame: Frame): boolean;
  /** It only runs other instructions: it leaves no result, and sets `frame.did` itself. */
  readonly isFlow?: true;
}

/** Field by field, so that every rule has one shape. */
export function defineEffect<Kind extends EffectKind>({
  kind,
  bind,
  apply,
  possible,
  isFlow,
}: EffectRule<Kind>): EffectRule<Kind> {
  return { kind, bind, apply, possible, isFlow };
}
