import type { Effect } from "../card/index.ts";
import type { Answer, Chooser, Decision } from "../choice/decision.ts";
import { randomAnswer } from "../choice/random-answer.ts";
import { applyBound, ruleFor } from "../effects/run.ts";
import { Type } from "../profile/bits.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { hasType } from "../state/objects.ts";
import type { Random } from "../state/random.ts";
import type { Recorder } from "../state/recorder.ts";
import type { StackEntry } from "../state/records.ts";
import type { Transcript } from "./transcript.ts";

/** Watches resolutions with nothing masked, and makes their choices at random. With a transcript, options are taken. */
export class Witness implements Recorder, Chooser {
  readonly resolved: Id[] = [];
  private readonly game: Game;
  private readonly random: Random;
  private readonly transcript: Transcript | null;

  constructor(game: Game, random: Random, transcript: Transcript | null) {
    this.game = game;
    this.random = random;
    this.transcript = transcript;
    game.recorder = game.chooser = this;
  }

  resolves({ id, effects }: StackEntry, frame: Frame): void {
    this.resolved.push(id);
    if (hasType(this.game, id, Type.Permanent)) for (const node of effects) this.run(node, frame);
  }

  run(node: Effect, frame: Frame): void {
    const { game, transcript } = this;
    const rule = ruleFor(node);
    transcript?.enter(node);
    const bound = rule.bind(node, game, frame);
    transcript?.binds(bound);
    applyBound(game, rule, node, bound, frame);
    transcript?.leave();
  }

  gives(kind: string, recipient: Id, amount: number): void {
    this.transcript?.gives(kind, recipient, amount);
  }

  moves(): void {}

  readHidden(): void {}

  choose(game: Game, decision: Decision): Answer {
    return this.transcript?.assumedAnswer(decision) ?? randomAnswer(game, decision, this.random);
  }
}
