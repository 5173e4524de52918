import { pick, question } from "../../choice/ask.ts";
import { Trait } from "../../profile/traits.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, type Seat } from "../../state/ids.ts";
import { Status } from "../../state/layout.ts";
import { note, notesOn } from "../../state/notes.ts";
import { controllerOf, defenderOf, isCreature, profileOf, setStatus } from "../../state/objects.ts";
import { frameOf } from "../listeners.ts";
import { isAttacking } from "./attack.ts";
import { blockedBy } from "./block.ts";

const hasBanding = (game: Game, id: Id) => (profileOf(game, id).traits & Trait.Banding) !== 0;

/** CR 702.22c-d: creatures with banding and up to one without, all attacking the same thing. */
export function declareBands(game: Game, attackers: readonly Id[]): void {
  let free = attackers;
  for (const id of attackers) if (notesOn(game, id).band) note(game, id, { band: undefined });
  for (const leader of attackers) {
    if (!free.includes(leader) || !hasBanding(game, leader)) continue;
    const others = free.filter((id) => id !== leader && defenderOf(game, id) === defenderOf(game, leader));
    const ask = (options: Id[], most: number) =>
      pick(game, question(game.active, "band", frameOf(game, leader)), options, 0, most);
    const band = [
      leader,
      ...ask(
        others.filter((id) => hasBanding(game, id)),
        others.length,
      ),
      ...ask(
        others.filter((id) => !hasBanding(game, id)),
        1,
      ),
    ];
    if (band.length > 1) for (const id of band) note(game, id, { band: band.filter((other) => other !== id) });
    free = free.filter((id) => !band.includes(id));
  }
}

/** CR 702.22h: what blocks one member of a band blocks them all. */
export function blockBands(game: Game): void {
  const declared = game.blocks;
  for (let i = 0; i < declared.length; i += 2) {
    const blocker = declared[i] as Id;
    for (const member of notesOn(game, declared[i + 1] as Id).band ?? NO_IDS) {
      if (!isAttacking(game, member) || blockedBy(game, blocker).includes(member)) continue;
      setStatus(game, member, Status.Blocked);
      game.blocks = [...game.blocks, blocker, member];
    }
  }
}

/** Who divides a creature's combat damage: its opponent, if it fights a creature with banding (CR 702.22j-k). */
export const damageDivider = (game: Game, source: Id, among: readonly Id[]): Seat =>
  controllerOf(game, among.find((id) => isCreature(game, id) && hasBanding(game, id)) ?? source);
