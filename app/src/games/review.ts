import { DEFAULT_WEIGHTS, winProbability } from "stackwise/ai";
import { answerLabel, type Decision, STEPS } from "stackwise/engine";
import type { Answered, Remark } from "./journal.ts";
import type { Judgement, Review } from "./protocol.ts";
import type { Table } from "./table.ts";
import { isCasting } from "./takebacks.ts";

/** Call before the answer is given. `thoughts` are an AI's, the move that it makes first. */
export function remarkOn({ session, chairs }: Table, { seat, answer }: Answered, thoughts: Judgement[] = []): Remark {
  const { game } = session;
  const names = chairs.map(({ name }) => name);
  const [thought, ...alternatives] = thoughts;
  const judgement = thought ?? {
    label: answerLabel(game, session.decision as Decision, answer, { viewer: seat, names }),
    winProbability: winProbability(session.view(seat).look(), seat, DEFAULT_WEIGHTS),
    visits: 0,
    reasons: [],
  };
  const step = STEPS[game.step] as Remark["step"];
  return { turn: game.turn, step, ...judgement, alternatives, continues: isCasting(session) };
}

export function reviewedMoves(line: readonly Answered[]): Review["moves"] {
  const moves: Review["moves"] = [];
  for (const { seat, request, remark } of line) {
    if (remark === undefined) continue;
    const { continues, ...move } = remark;
    const last = moves.at(-1);
    if (continues && last?.seat === seat) last.label += `, ${move.label}`;
    else moves.push({ ...move, seat, decision: request?.decision ?? null });
  }
  return moves;
}
