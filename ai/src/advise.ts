import { InputError, type References, type ScriptStep, type Session, stepFor } from "stackwise/engine";
import type { AgentSpec } from "./agent-spec.ts";
import { type DecideOptions, decide } from "./decide.ts";

export interface AdvisedMove {
  /** A script step in the caller's own names, with the mana payment. */
  readonly move: ScriptStep;
  readonly label: string;
  readonly winProbability: number;
  readonly visits: number;
  readonly reasons: readonly string[];
}

export interface Advice {
  readonly move: ScriptStep;
  /** Best first. */
  readonly candidates: readonly AdvisedMove[];
}

/** `decide`, in the words of the position that `playToDecision` was given. */
export async function advise(
  { session, references }: { session: Session; references: References },
  agent: AgentSpec,
  options: DecideOptions = {},
): Promise<Advice> {
  const { decision, game } = session;
  if (decision === null) throw new InputError("game-over", "the game is over before there is anything to decide");
  const verdict = await decide(session.view(decision.seat), decision, agent, options);
  const candidates = verdict.map(({ answer, followUps, ...judgement }) => ({
    move: stepFor(game, decision, [answer, ...followUps], references),
    ...judgement,
  }));
  return { move: (candidates[0] as AdvisedMove).move, candidates };
}
