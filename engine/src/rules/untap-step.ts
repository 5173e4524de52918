import { pick, question } from "../choice/ask.ts";
import { Rule } from "../profile/bits.ts";
import { Trait } from "../profile/traits.ts";
import { matches } from "../query/filter.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import { clearStatus, hasRule, hasStatus, isTapped, profileOf, setStatus } from "../state/objects.ts";
import { opponentsOf } from "../state/seats.ts";
import { countIn, firstIn, nextAfter, objectsIn } from "../state/zones.ts";
import { markOnly } from "./designations.ts";
import { frameOf } from "./listeners.ts";
import { phaseInAtUntap, phaseOut } from "./phasing.ts";
import { untapAll } from "./tapping.ts";
import { skips } from "./turn-changes.ts";

const untaps = (game: Game, id: Id, when: "ifChosen" | "withOthers") =>
  rulesOn(game, id, "untaps").some(({ modification }) => modification.when === when);

/** Marks what was to stay tapped in this player's untap step, whoever controlled it meanwhile (CR 701.43a). */
function holdBack(game: Game, seat: Seat): void {
  const { exerted, staysTapped } = notesOn(game, seat);
  if (exerted === undefined && staysTapped === undefined) return;
  const frame = frameOf(game, seat);
  for (const id of objectsIn(game, seat, Zone.Battlefield)) {
    if (exerted?.includes(id) || staysTapped?.some((filter) => matches(game, filter, id, frame)))
      setStatus(game, id, Status.SkipsUntap);
  }
  note(game, seat, { exerted: undefined, staysTapped: undefined });
}

/** What untaps in the active player's untap step, where abilities change the usual set (CR 502.3). */
function chooseUntapping(game: Game, usual: readonly Id[]): readonly Id[] {
  const optional = usual.filter((id) => untaps(game, id, "ifChosen"));
  const leftTapped =
    optional.length === 0 ? NO_IDS : pick(game, question(game.active, "leaveTapped"), optional, 0, optional.length);
  const others = opponentsOf(game, game.active).flatMap((seat) => objectsIn(game, seat, Zone.Battlefield));
  let own = usual.filter((id) => !leftTapped.includes(id));
  for (const { modification, frame } of rulesOn(game, game.active, "untapLimit")) {
    const limited = own.filter((id) => matches(game, modification.filter, id, frame));
    const excess = limited.length - modification.amount;
    const left = pick(game, question(game.active, "leaveTapped"), limited, excess, excess);
    own = own.filter((id) => !left.includes(id));
  }
  return [...own, ...others.filter((id) => untaps(game, id, "withOthers"))];
}

/** CR 502. */
export function untapStep(game: Game): void {
  const seat = game.active;
  const { traits } = game.table;
  const leaving =
    traits & Trait.Phasing
      ? objectsIn(game, seat, Zone.Battlefield).filter((id) => profileOf(game, id).traits & Trait.Phasing)
      : NO_IDS;
  if (skips(game, seat, "untap")) {
    for (const id of objectsIn(game, seat, Zone.Battlefield)) clearStatus(game, id, Status.SummoningSick);
    game.version++;
    return;
  }
  if (countIn(game, seat, Zone.PhasedOut) > 0) phaseInAtUntap(game, seat);
  if (leaving.length > 0) phaseOut(game, leaving);
  if (traits & Trait.Echo)
    markOnly(
      game,
      seat,
      "newcomer",
      (id) => hasStatus(game, id, Status.SummoningSick) && (profileOf(game, id).traits & Trait.Echo) !== 0,
    );
  if (hasStatus(game, seat, Status.HasNotes)) holdBack(game, seat);
  const untapping: Id[] = [];
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    if (isTapped(game, id) && !hasStatus(game, id, Status.SkipsUntap) && !hasRule(game, id, Rule.DoesntUntap))
      untapping.push(id);
    clearStatus(game, id, Status.SummoningSick | Status.SkipsUntap);
  }
  game.version++;
  untapAll(game, traits & Trait.ChangesUntapping ? chooseUntapping(game, untapping) : untapping);
}
