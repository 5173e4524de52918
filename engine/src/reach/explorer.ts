import { type Effect, mentions, type Of } from "../card/index.ts";
import { defaultAnswer } from "../choice/check.ts";
import { type Answer, type Chooser, type Decision, NO, YES } from "../choice/decision.ts";
import { applyBound, ruleFor } from "../effects/run.ts";
import { Type } from "../profile/bits.ts";
import { holds } from "../query/condition.ts";
import { classOf } from "../query/filter.ts";
import { select } from "../query/select.ts";
import type { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Chance, Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE } from "../state/ids.ts";
import { Aspect, Zone } from "../state/layout.ts";
import { cardOf, exists, hasType, isPlayer, ownerOf, zoneOf } from "../state/objects.ts";
import type { Recorder } from "../state/recorder.ts";
import type { StackEntry } from "../state/records.ts";
import { setCard } from "../state/rows.ts";
import { answersTo, numbers } from "./answers.ts";
import type { Branches } from "./branches.ts";
import { type Cause, CHANCE, HIDDEN, LIMIT } from "./cause.ts";
import { Doubt } from "./doubt.ts";
import { childrenOf } from "./plan.ts";
import { bindingReads, outcomeReads, Part, staysOutOfSight } from "./reads.ts";
import { type Transcript, union } from "./transcript.ts";

const BOTH_WAYS = () => [YES, NO];

/** The same instruction, with its condition settled. */
const settled = (node: Of<Effect, "if">, isMet: boolean): Effect => ({
  ...node,
  condition: { kind: isMet ? "or" : "and", of: [{ kind: isMet ? "and" : "or", of: [] }, node.condition] },
});

const ONLY_ON_OBJECTS = new Set<Effect["kind"]>(["move", "exile", "destroy", "tap", "untap", "regenerate", "phaseOut"]);

/**
 * One run of the real resolver on a masked copy. Choices, chance and conditions on hidden cards are forks, which other
 * runs take the other way. What can't be forked becomes doubt, and passes to the instructions that depend on it.
 */
export class Explorer implements Recorder, Chooser, Chance {
  readonly doubt = new Doubt();
  /** What unsure instructions may have acted on. */
  exposed: readonly Id[] = NO_IDS;
  /** A hidden card has come into the open, where it may have an ability of its own. */
  hasSurfaced = false;
  /** Called when doubt reaches what is in the open, before anything unsure is done. */
  onOpenDoubt: ((cause: Cause) => void) | null = null;
  readonly resolved: Id[] = [];

  private readonly game: Game;
  private readonly branches: Branches;
  /** With one, options count as taken. */
  private readonly transcript: Transcript | null;
  /** The instruction in hand, and why it is unsure. */
  private node: Effect | null = null;
  private frame: Frame | null = null;
  private unsure: Cause | null = null;
  /** The options of the choices that it made without a fork. */
  private offered: readonly Id[] = NO_IDS;
  /** Counted while a condition is tried; otherwise `NONE`. */
  private hiddenReads = NONE;
  private goAstray: boolean | null = null;

  constructor(game: Game, branches: Branches, transcript: Transcript | null) {
    this.game = game;
    this.branches = branches;
    this.transcript = transcript;
    game.recorder = game.chooser = game.chance = this;
  }

  resolves({ id, effects }: StackEntry, frame: Frame): void {
    this.resolved.push(id);
    this.doubt.forgetResults();
    // An Aura spell's instruction only names its target, and the resolver has no need to run it.
    if (hasType(this.game, id, Type.Permanent)) for (const node of effects) this.run(node, frame, false);
  }

  /** If the checks before an entry resolves were unsure, so is each of its instructions. */
  finish({ effects, frame }: StackEntry): void {
    if (this.unsure !== null && this.resolved.length === 0)
      for (const node of effects) this.run(node, frame.copy(), false);
  }

  run(node: Effect, frame: Frame, applies = true): void {
    const { game, doubt, transcript, node: outerNode, frame: outerFrame, unsure: inherited } = this;
    transcript?.enter(node);
    const rule = ruleFor(node);
    this.node = node;
    this.frame = frame;
    this.unsure = null;
    this.offered = NO_IDS;

    this.doubtNode(inherited ?? (doubt.cause && doubt.about(bindingReads(node))), true);
    const bound = rule.bind(node, game, frame);
    transcript?.binds(bound);
    if (this.unsure !== null) this.doubtBinding(this.unsure, node, bound, frame);

    if (applies && node.kind === "if") applyBound(game, rule, this.decide(node, frame), bound, frame);
    else if (applies) {
      this.doubtNode(doubt.cause && doubt.about(outcomeReads(node)));
      applyBound(game, rule, node, bound, frame);
      if (node.kind === "repeat" && doubt.results.includes("again")) this.doubtNode(doubt.cause);
    }

    if (this.unsure !== null) {
      transcript?.doubtsAmount();
      if (!rule.isFlow) this.exposed = union(this.exposed, [...bound, ...this.offered]);
      // Any of the instructions inside it might have been reached.
      for (const child of childrenOf(node)) this.run(child, frame, false);
      doubt.parts |= Part.Did;
    } else if (!rule.isFlow) doubt.parts &= ~Part.Did;

    transcript?.leave();
    this.node = outerNode;
    this.frame = outerFrame;
    this.unsure = inherited;
  }

  /** An unsure condition is taken both ways. */
  private decide(node: Of<Effect, "if">, frame: Frame): Effect {
    if (this.unsure !== null) return node;
    this.hiddenReads = 0;
    const isMet = holds(this.game, node.condition, frame);
    const cause = this.hiddenReads > 0 ? HIDDEN : this.doubt.cause && this.doubt.about(outcomeReads(node));
    this.hiddenReads = NONE;
    return settled(node, cause === null ? isMet : this.fork(cause, BOTH_WAYS) !== NO);
  }

  private fork(cause: Cause, list: (most: number) => readonly Answer[] | null): Answer | null {
    const answer = this.unsure === null ? this.branches.fork(cause, list) : null;
    if (answer === null) this.doubtNode({ ...LIMIT, chooser: cause.chooser });
    return answer;
  }

  /** Marks the instruction in hand as unsure, and with it all that it could change. */
  private doubtNode(cause: Cause | null, isInherited = false): void {
    const { node } = this;
    if (cause === null || this.unsure !== null) return;
    // An unless cost counts as unpaid, whatever it comes to.
    if (node?.kind === "unless" && this.transcript?.isOnOwnNode && !isInherited) return;
    this.unsure = cause;
    this.doubt.add(cause, Part.Library | Part.Hand, node?.kind);
    if (
      node === null ||
      !staysOutOfSight(node) ||
      (this.game.layersRead & (Aspect.OtherZones | Aspect.Graveyards)) !== 0
    )
      this.doubtTheOpen(cause, node !== null && "to" in node && node.to === "battlefield" ? Part.Strangers : 0);
  }

  private doubtTheOpen(cause: Cause, more: number): void {
    this.doubt.add(cause, Part.Zones | Part.Values | more);
    this.onOpenDoubt?.(cause);
  }

  private doubtBinding(cause: Cause, node: Effect, bound: readonly Id[], frame: Frame): void {
    const { game } = this;
    const { classes, results, parts } = bindingReads(node);
    const namesUnsure = results.length > 0 || (parts & Part.Results) !== 0 || frame.each !== NONE;
    const members = classes.flatMap((filter) => classOf(filter).members(game, frame));
    // These bind nothing while one of two parties is missing, and that one may be what is unsure.
    const parties = node.kind === "damage" ? [node.to] : node.kind === "attach" ? [node.what, node.to] : [];
    const aimedAt = parties.flatMap((party) => (mentions(party, "choose") ? NO_IDS : select(game, party, frame)));
    // What an unsure instruction moved in this run may in truth be where it was.
    const displaced = classes.length > 0 ? this.exposed.filter((id) => !exists(game, id)) : NO_IDS;
    const named = namesUnsure
      ? this.exposed.filter((id) => !(isPlayer(game, id) && ONLY_ON_OBJECTS.has(node.kind)))
      : NO_IDS;
    const possible = [...union(bound, aimedAt), ...this.offered, ...members, ...displaced, ...named];
    this.transcript?.doubtsBinding(cause, possible);
    this.exposed = union(this.exposed, possible);
    if (!ruleFor(node).isFlow && possible.some((id) => !isPlayer(game, id) && zoneOf(game, id) > Zone.Hand))
      this.doubtTheOpen(cause, Part.Referents);
  }

  gives(kind: string, recipient: Id, amount: number): void {
    this.transcript?.gives(kind, recipient, amount);
  }

  readHidden(): void {
    if (this.hiddenReads === NONE) this.doubtNode(HIDDEN);
    else this.hiddenReads++;
  }

  moves(event: GameEvent): void {
    const { game, doubt } = this;
    const isMasked = cardOf(game, event.subject) === game.table.unknown;
    const comesIntoTheOpen = event.to > Zone.Hand && !event.placement.faceDown;
    if (doubt.cause !== null && event.from === Zone.Library && (doubt.parts & Part.Library) !== 0) {
      doubt.add(doubt.cause, 1 << event.to, this.node?.kind);
      if (comesIntoTheOpen && !isMasked) this.doubtTheOpen(doubt.cause, Part.Strangers);
    }
    if (!isMasked || !comesIntoTheOpen) return;
    this.hasSurfaced = true;
    if (event.to === Zone.Graveyard) this.sendToGraveyard(event);
    else if (event.to !== Zone.Exile) this.doubtTheOpen(HIDDEN, Part.Strangers);
  }

  /** A hidden card may replace its own move: by exile, or by the battlefield if an opponent makes it be discarded. */
  private sendToGraveyard(event: GameEvent): void {
    this.goAstray ??= this.fork(HIDDEN, BOTH_WAYS) === NO;
    if (this.goAstray) event.to = Zone.Exile;
    if (event.on === "discard" && ownerOf(this.game, event.subject) !== this.frame?.controller)
      this.doubt.add(HIDDEN, Part.Battlefield);
  }

  choose(game: Game, decision: Decision): Answer {
    const assumed = this.transcript?.assumedAnswer(decision);
    if (assumed) return assumed;
    const cause: Cause = { certainty: "choice", chooser: decision.seat };
    if (decision.kind === "pick" && decision.purpose === "order") {
      this.doubt.add(cause, Part.Library);
      return decision.options;
    }
    const answer = this.fork(cause, (most) => answersTo(decision, most));
    if (answer !== null) return answer;
    if (decision.kind === "pick") {
      this.offered = union(this.offered, decision.options);
      if (this.node === null) this.exposed = union(this.exposed, decision.options);
    }
    return defaultAnswer(game, decision);
  }

  roll(_game: Game, sides: number): number {
    return this.fork(CHANCE, (most) => numbers(0, sides - 1, most))?.[0] ?? 0;
  }

  shuffle(game: Game, places: readonly Id[]): void {
    const { unknown } = game.table;
    for (const id of places) if (cardOf(game, id) !== unknown) setCard(game, id, unknown, 0);
    this.doubt.add(HIDDEN, Part.Library);
  }
}
