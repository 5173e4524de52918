import { pickOne, question } from "../../choice/ask.ts";
import { scriptOf, type TargetNode } from "../../profile/script.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../../state/ids.ts";
import { Field, Status, Zone } from "../../state/layout.ts";
import { note, notesOn } from "../../state/notes.ts";
import { cardOf, controllerOf, faceOf, lastKnown, read } from "../../state/objects.ts";
import type { StackEntry } from "../../state/records.ts";
import { createObject, renew } from "../../state/rows.ts";
import { afterCreating } from "../created.ts";
import { entryOf } from "../stack.ts";
import { announce } from "../triggers.ts";
import { goesWith, isLegalTarget, legalTargets } from "./legal-targets.ts";
import { announceTargets, setTargets } from "./targets.ts";

/** CR 707.10: with its modes, targets, X and costs paid. Returns the copy, or `NONE` if there is nothing to copy. */
export function copyOntoStack(game: Game, original: Id, controller: Seat, newTargets: boolean): Id {
  const row = lastKnown(game, original);
  const entry = entryOf(game, original) ?? notesOn(game, row).entry;
  if (entry === undefined) return NONE;
  const id = createObject(
    game,
    // A bestowed spell is its card's creature again once it is unattached.
    entry.frame.paid.includes("bestow") ? cardOf(game, row) : faceOf(game, row),
    controller,
    Zone.Stack,
    Status.Token | (read(game, row, Field.Status) & Status.Ability),
  );
  const frame = entry.frame.copy();
  frame.entry = id;
  frame.controller = frame.actor = controller;
  if (entry.kind === "spell") {
    frame.source = id;
    renew(game, id, faceOf(game, row), controller, Status.Token);
    note(game, id, { x: frame.x, paid: frame.paid });
  }
  const copy = { ...entry, id, frame, exileAfter: false };
  game.stack.push(copy);
  afterCreating(game, id);
  if (newTargets) pickNewTargets(game, copy, frame, controller);
  announce(game, "copy", id, NONE, controller);
  announceTargets(game, scriptOf(copy.effects), frame);
  return id;
}

/** Gives an entry the targets that `change` leaves in a copy of its frame. */
function changeTargets(game: Game, id: Id, change: (entry: StackEntry, frame: Frame) => void): void {
  const entry = entryOf(game, id) as StackEntry;
  const frame = entry.frame.copy();
  frame.controller = frame.actor = controllerOf(game, id);
  change(entry, frame);
  game.stack[game.stack.indexOf(entry)] = { ...entry, frame };
  announceTargets(game, scriptOf(entry.effects), frame, entry.frame.targets.flat());
}

/** CR 115.7a, 115.7d. */
export const retarget = (game: Game, id: Id, chooser: Seat, mustChange: boolean): void =>
  changeTargets(game, id, (entry, frame) => pickNewTargets(game, entry, frame, chooser, mustChange));

/** CR 115.7b. Says whether a target changed. */
export function redirect(game: Game, id: Id, to: Id, chooser: Seat): boolean {
  let isChanged = false;
  changeTargets(game, id, ({ effects }, frame) => {
    const changeable = scriptOf(effects).targets.flatMap(({ node }) => {
      const group = frame.targets[node.id] ?? NO_IDS;
      const isNewHere = !group.includes(to) && isLegalTarget(game, node, to, frame);
      return group
        .filter((_, index) => isNewHere && goesWith(game, node, to, group.toSpliced(index, 1)))
        .map((old) => ({ node, old }));
    });
    // Another slot may need this one's target to differ from its own.
    const isTaken = frame.targets.flat().includes(to) && scriptOf(effects).targets.some(({ node }) => node.distinct);
    if (changeable.length === 0 || isTaken) return;
    const old = pickOne(game, question(chooser, "choose", frame), [...new Set(changeable.map((each) => each.old))]);
    const { node } = changeable.find((each) => each.old === old) as (typeof changeable)[number];
    replaceTarget(frame, node, old, to);
    isChanged = true;
  });
  return isChanged;
}

function replaceTarget(frame: Frame, node: TargetNode, old: Id, target: Id): void {
  setTargets(
    frame,
    node.id,
    (frame.targets[node.id] ?? NO_IDS).map((id) => (id === old ? target : id)),
  );
  frame.shares = frame.shares.map((value, at) => (at % 2 === 0 && value === old ? target : value));
}

/** Each target may stay, even an illegal one, or change to a legal one. The first option is the present target. */
function pickNewTargets(game: Game, { effects }: StackEntry, frame: Frame, chooser: Seat, mustChange = false): void {
  for (const { node, effect } of scriptOf(effects).targets) {
    for (const [index, old] of (frame.targets[node.id] ?? NO_IDS).entries()) {
      const group = frame.targets[node.id] ?? NO_IDS;
      const others = legalTargets(game, node, frame).filter(
        (id) => id !== old && goesWith(game, node, id, group.toSpliced(index, 1)),
      );
      const target = pickOne(
        game,
        question(chooser, "newTarget", frame, effect),
        mustChange && others.length > 0 ? others : [old, ...others],
      );
      replaceTarget(frame, node, old, target);
    }
  }
}
