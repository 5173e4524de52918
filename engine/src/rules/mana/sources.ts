import { Rule } from "../../profile/bits.ts";
import { isSummoningSick } from "../../query/characteristics.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { hasRule, isTapped, profileOf } from "../../state/objects.ts";
import { firstIn, nextAfter } from "../../state/zones.ts";
import { laterUses } from "./repeated-uses.ts";
import { firingsOnTapping, isTappingWatched } from "./tapped-for-mana.ts";
import { NO_WAYS, type Way, waysToUse } from "./ways.ts";

const NO_BORROWERS: readonly (readonly Way[])[] = [];

/** Each use that a player could make of a permanent for mana now. The lists are reused: `size` says how much counts. */
export class Sources {
  seat: Seat = 0;
  size = 0;
  readonly ids: Id[] = [];
  /** For one that is simply tapped, the types that it can add. Any other has 0 here, and its ways. */
  readonly types: number[] = [];
  readonly ways: (readonly Way[])[] = [];
  /** The ways of those that tap other permanents. */
  borrowers = NO_BORROWERS;
  /** Whether only a change to the battlefield or to a pool could alter them. */
  isSteady = true;

  survey(game: Game, seat: Seat): this {
    const { heard, casting, restricted } = game.table;
    this.seat = seat;
    this.size = 0;
    this.borrowers = NO_BORROWERS;
    const mayBeAltered = heard.tapForMana || casting.changesAbilityCosts;
    this.isSteady = !mayBeAltered;
    const isWatched = heard.tapForMana && isTappingWatched(game);
    for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
      const profile = profileOf(game, id);
      const { plainMana } = profile;
      if (plainMana === 0 && profile.manaAbilities.length === 0) continue;
      if (isTapped(game, id) && (plainMana !== 0 || profile.tapsForMana)) continue;
      if (plainMana === 0 || (mayBeAltered && isAltered(game, id, isWatched))) {
        this.isSteady &&= profile.hasSteadyMana && !restricted.sacrifice;
        this.addWays(game, id, waysToUse(game, id));
      } else if (!isSummoningSick(game, id) && !hasRule(game, id, Rule.CantActivate)) this.add(id, plainMana, NO_WAYS);
    }
    return this;
  }

  private add(id: Id, types: number, ways: readonly Way[]): void {
    this.ids[this.size] = id;
    this.types[this.size] = types;
    this.ways[this.size++] = ways;
  }

  private addWays(game: Game, id: Id, ways: readonly Way[]): void {
    const own = ways.some(borrows) ? ways.filter((way) => !borrows(way)) : ways;
    if (own !== ways) this.borrowers = [...this.borrowers, ways.filter(borrows)];
    if (own.length === 0) return;
    this.add(id, 0, own);
    if ((own[0] as Way).mana.burns !== null) for (const use of laterUses(game, own)) this.add(id, 0, use);
  }
}

const borrows = ({ mana }: Way) => mana.borrows !== null;

/** Whether tapping a plain source would cost something, or trigger something. */
function isAltered(game: Game, id: Id, isWatched: boolean): boolean {
  const { plainMana, triggers } = profileOf(game, id);
  const mayTrigger = isWatched || triggers.some(({ on }) => on === "tapForMana");
  return (
    (mayTrigger && firingsOnTapping(game, id, plainMana).length > 0) ||
    rulesOn(game, id, "abilityCostChange").length > 0
  );
}
