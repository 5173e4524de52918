import { faultIn } from "../choice/check.ts";
import type { Answer, AttackDecision, BlockDecision } from "../choice/decision.ts";
import { legalAttacks } from "../rules/combat/attack-legality.ts";
import { legalBlocks } from "../rules/combat/block-legality.ts";
import { mayBlock, mostBlocks } from "../rules/combat/evasion.ts";
import type { Id } from "../state/ids.ts";
import type { Asking } from "./answers.ts";
import type { Cue } from "./timeline.ts";

type Declaring = AttackDecision | BlockDecision;
type Pair = readonly [Id, Id];

/** The pairs that a cue may add to those declared so far. */
function* pairsFor({ game, references }: Asking, decision: Declaring, { says }: Cue, made: Pair[]): Generator<Pair> {
  const named = (reference: unknown, ids: readonly Id[]) =>
    typeof reference === "string" ? references.among(game, reference, ids) : [];
  const partners = (id: Id) => made.filter(([first]) => first === id).map(([, second]) => second);
  if (decision.kind === "attack") {
    const defenders = says.defender ? named(says.defender, decision.defenders) : decision.defenders.slice(0, 1);
    for (const id of named(says.attack, decision.attackers))
      if (partners(id).length === 0) for (const defender of defenders) yield [id, defender];
    return;
  }
  const attackers = says.attacker ? named(says.attacker, decision.attackers) : decision.attackers;
  for (const id of named(says.block, decision.blockers)) {
    const blocked = partners(id);
    if (blocked.length >= mostBlocks(game, id)) continue;
    for (const attacker of attackers)
      if (!blocked.includes(attacker) && mayBlock(game, id, attacker)) yield [id, attacker];
  }
}

interface Declaration {
  readonly answer: Answer;
  readonly taken: readonly Cue[];
  /** The first of the cues marked illegal, if the declaration would be legal with them. */
  readonly notRefused: Cue | undefined;
}

/** The legal declaration nearest to what the cues ask for. */
export function declare(asking: Asking, decision: Declaring, cues: readonly Cue[]): Declaration {
  const { game, way } = asking;
  const made: Pair[] = [];
  const add = (cue: Cue) => {
    const pair = way.pick(pairsFor(asking, decision, cue, made));
    return (pair !== undefined && made.push(pair) > 0) || Array.isArray(cue.says[decision.kind]);
  };
  const taken = cues.filter((cue) => !cue.says.illegal && add(cue));
  const wanted = made.flat();
  const illegal = cues.filter((cue) => cue.says.illegal);
  const possible = illegal.filter(add);
  const nearest =
    decision.kind === "attack" ? legalAttacks(game, decision, wanted) : legalBlocks(game, decision, wanted);
  return {
    answer: faultIn(game, decision, wanted) === null ? wanted : nearest,
    taken: [...taken, ...illegal],
    notRefused: faultIn(game, decision, made.flat()) === null ? possible[0] : undefined,
  };
}
