import { mentions } from "../card/walk.ts";
import type { Profile } from "../profile/profile.ts";
import { amountOf } from "../query/quantity.ts";
import { GameEvent, type Placement } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat, successorOf } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { isPermanent } from "../state/objects.ts";
import { createObject } from "../state/rows.ts";
import { type Replacer, replace, runFollowUps } from "./replacements.ts";
import { emit } from "./triggers.ts";
import { commitMoves, proposeMove } from "./zone-change.ts";

export interface TokenOrder {
  readonly face: Profile;
  readonly count: number;
  readonly placement: Placement;
}

/** One creation of tokens, as replacement effects make more of it. */
class Creation {
  readonly entries: GameEvent[] = [];
  /** Replacements with something to do afterwards. */
  readonly followUps: Replacer[] = [];
  /** Those that add a fixed number of tokens do so once, however many kinds the creation has. */
  private readonly added: Replacer[] = [];

  constructor(
    private readonly game: Game,
    private readonly owner: Seat,
  ) {}

  add({ face, count, placement }: TokenOrder): void {
    const { game, owner } = this;
    if (count === 0) return;
    const unborn = () => createObject(game, face, owner, Zone.Gone, Status.Token);
    // A sample stands for them all, so that a replacement can ask what they would be.
    const event = game.table.replaced.createTokens ? new GameEvent("createTokens", unborn(), NONE, owner, count) : null;
    const replacers: Replacer[] = [];
    if (event === null || replace(game, event, replacers)) {
      for (let left = event?.amount ?? count; left > 0; left--)
        this.entries.push(proposeMove(game, unborn(), Zone.Battlefield, "move", placement));
    }
    for (const replacer of replacers) this.addFrom(replacer, placement);
  }

  /** The tokens that a replacement adds or substitutes are part of the same event, and enter in the same way. */
  private addFrom(replacer: Replacer, { controller, tapped, attacks, counters }: Placement): void {
    const { game } = this;
    const { replacement, frame } = replacer;
    const [only, another] = replacement.effects ?? [];
    if (only?.kind !== "createToken" || !only.token || only.except || another) {
      this.followUps.push(replacer);
      return;
    }
    const isRepeat = this.added.some(
      (other) => other.replacement === replacement && other.frame.source === frame.source,
    );
    if (isRepeat && !mentions(only, "eventAmount")) return;
    this.added.push(replacer);
    const outer = game.replacing;
    game.replacing = [...outer, { replacement, source: frame.source }];
    for (const { token, amount } of [{ ...only, token: only.token }, ...(only.others ?? [])]) {
      const placement = {
        controller,
        tapped: tapped ?? only.tapped,
        counters,
        attacks: token.types.includes("creature") ? attacks : undefined,
      };
      this.add({ face: game.table.face(token), count: amountOf(game, amount, frame), placement });
    }
    game.replacing = outer;
  }
}

/** CR 111.2: they all enter together. Returns the tokens. */
export function createTokens(game: Game, owner: Seat, orders: readonly TokenOrder[]): readonly Id[] {
  const creation = new Creation(game, owner);
  for (const order of orders) creation.add(order);
  const tokens = commitMoves(game, creation.entries)
    .map(successorOf)
    .filter((id) => isPermanent(game, id));
  if (game.heard.createTokens)
    emit(
      game,
      tokens.map((id) => new GameEvent("createTokens", id, NONE, owner, 1)),
    );
  runFollowUps(game, creation.followUps);
  return tokens;
}
