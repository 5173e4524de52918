import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Field, Status, Step } from "../state/layout.ts";
import { hasStatus, setStatus, write } from "../state/objects.ts";
import { seatAfter } from "../state/seats.ts";
import { type Entry, positionError } from "./entries.ts";
import type { References } from "./references.ts";
import { referent } from "./referent.ts";

function addAttacker(game: Game, id: Id, { attacking, blocked, seat, path }: Entry, references: References): void {
  const at = `${path}.attacking`;
  if (seat !== game.active) throw positionError("only the active player's creatures attack", at);
  if (game.step < Step.DeclareAttackers || game.step > Step.EndCombat)
    throw positionError("creatures attack only from declareAttackers to endCombat", at);
  setStatus(game, id, blocked ? Status.Attacking | Status.Blocked : Status.Attacking);
  write(
    game,
    id,
    Field.Attacks,
    typeof attacking === "string" ? referent(game, references, attacking, at) : seatAfter(game, seat),
  );
}

/** Of several attackers of one name, it blocks one that is not yet blocked. */
function blocksOf(game: Game, id: Id, { blocking = [], seat, path }: Entry, references: References): Id[] {
  const at = `${path}.blocking`;
  return [blocking].flat().flatMap((reference) => {
    if (seat === game.active || game.step < Step.DeclareBlockers)
      throw positionError("only the defending player's creatures block, from declareBlockers on", at);
    const named = references.among(game, reference, game.attackers);
    const attacker = named.find((each) => !hasStatus(game, each, Status.Blocked)) ?? named[0];
    if (attacker === undefined) throw positionError(`no attacking creature is called "${reference}"`, at);
    setStatus(game, id, Status.Blocking);
    setStatus(game, attacker, Status.Blocked);
    return [id, attacker];
  });
}

/** The attacks and blocks that a position says have been declared. */
export function setUpCombat(game: Game, placed: ReadonlyMap<Id, Entry>, references: References): void {
  const attackers = [...placed].filter(([, { attacking }]) => attacking);
  for (const [id, entry] of attackers) addAttacker(game, id, entry, references);
  game.attackers = attackers.map(([id]) => id);
  game.blocks = [...placed].flatMap(([id, entry]) => blocksOf(game, id, entry, references));
}
