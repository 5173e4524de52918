import type { Effect } from "../card/index.ts";
import { defaultAnswer } from "../choice/check.ts";
import { runEffects } from "../effects/run.ts";
import { locating } from "../errors.ts";
import { nameKey } from "../library/index.ts";
import { ActionKind } from "../profile/action.ts";
import { scriptOf } from "../profile/script.ts";
import { mostPicked } from "../query/choose.ts";
import { legalTargets } from "../rules/casting/legal-targets.ts";
import { isRequired, setTargets } from "../rules/casting/targets.ts";
import { frameOf } from "../rules/listeners.ts";
import { pushAbility } from "../rules/stack.ts";
import { GameEvent } from "../state/event.ts";
import { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Field, Status, Zone } from "../state/layout.ts";
import { note } from "../state/notes.ts";
import { profileOf, write } from "../state/objects.ts";
import { createObject, renew, updateWatching } from "../state/rows.ts";
import { zoneNamed } from "../state/zones.ts";
import type { CardFinder } from "./cards.ts";
import { positionError, UNKNOWN } from "./entries.ts";
import type { PositionEvent, StackItem } from "./position-schema.ts";
import type { References } from "./references.ts";
import { referent } from "./referent.ts";
import { instructionsCard } from "./texts.ts";

/** Adds to a position's game what is under way: its stack, its lasting effects and the turn's events. */
export class UnderWay {
  readonly #game: Game;
  readonly #references: References;
  readonly #find: CardFinder;

  constructor(game: Game, references: References, find: CardFinder) {
    this.#game = game;
    this.#references = references;
    this.#find = find;
  }

  event({ on, player, subject, other, amount = 1, from, to, combat }: PositionEvent): GameEvent {
    const event = new GameEvent(on, this.#named(subject, "subject"), this.#named(other, "other"), player, amount);
    if (from) event.from = zoneNamed(from);
    if (to) event.to = zoneNamed(to);
    if (combat) event.detail = "combat";
    return event;
  }

  push(item: StackItem): void {
    const id = item.card === undefined ? this.#pushAbility(item) : this.#pushSpell(item, item.card);
    if (item.id !== undefined) this.#references.label(this.#game, id, item.id);
  }

  /** Resolves it on a copy, and keeps only what lasts. */
  leaveEffects(item: StackItem): void {
    const game = this.#game;
    const { effects, frame } = this.#ability(item);
    const resolved = game.copy();
    resolved.chooser = { choose: defaultAnswer };
    runEffects(resolved, effects, frame);
    const { lasting, shields, delayed, extraTurns, clock } = resolved;
    Object.assign(game, { lasting, shields, delayed, extraTurns, clock });
  }

  #named(reference: string | undefined, path: string): Id {
    return reference === undefined ? NONE : referent(this.#game, this.#references, reference, path);
  }

  #card(name: string) {
    const { table } = this.#game;
    return name === UNKNOWN ? table.unknown : table.card(locating({ path: "card" }, () => this.#find(name)));
  }

  #pushSpell(item: StackItem, name: string): Id {
    const game = this.#game;
    const { controller, using, faceDown } = item;
    const card = this.#card(name);
    const casts = card.actions.filter(({ kind }) => kind === ActionKind.Cast);
    const ofFace = casts.filter(({ face }) => nameKey(face.name) === nameKey(name));
    const action = (ofFace.length > 0 ? ofFace : casts).find(
      ({ ability }) => (ability?.kind === "alternativeCost" ? ability.name : undefined) === using,
    );
    if (action === undefined && !faceDown)
      throw positionError(`${name} cannot be cast${using ? ` using ${using}` : ""}`, using ? "using" : "card");
    const way = action?.ability?.kind === "alternativeCost" ? action.ability : null;
    const shown = faceDown || way?.faceDown ? undefined : action;
    const id = createObject(game, card, item.owner ?? controller, Zone.Stack);
    renew(
      game,
      id,
      shown?.face ?? game.table.faceDownAs(using === "disguise"),
      controller,
      shown ? 0 : Status.FaceDown,
    );
    if (!shown) write(game, id, Field.KnownBy, name === UNKNOWN ? 0 : 1 << controller);
    updateWatching(game, id);
    const frame = new Frame(id, controller);
    const effects = shown?.script.effects ?? [];
    frame.entry = id;
    this.#announce(item, effects, frame);
    note(game, id, { x: frame.x, paid: frame.paid });
    game.stack.push({ id, kind: "spell", effects, condition: null, frame, exileAfter: way?.exileAfter === true });
    return id;
  }

  #pushAbility(item: StackItem): Id {
    const { effects, condition, frame } = this.#ability(item);
    pushAbility(this.#game, item.ability === undefined ? "triggered" : "activated", effects, condition, frame);
    return frame.entry;
  }

  /** An ability of `source` by its number, or else the instructions of `text` or of `card`. */
  #ability(item: StackItem) {
    const game = this.#game;
    const { controller, text, card, ability, trigger } = item;
    const written = text
      ? game.table.card(locating({ path: "text" }, () => instructionsCard(text)))
      : card
        ? this.#card(card)
        : null;
    const source =
      written && item.source === undefined
        ? createObject(game, written, controller, Zone.Gone)
        : this.#named(item.source, "source");
    const profile = profileOf(game, source);
    const triggered = trigger === undefined ? undefined : profile.all("triggered")[trigger - 1];
    const activated = profile.actions.filter(({ kind }) => kind === ActionKind.Activate)[(ability ?? 0) - 1];
    const effects = (written?.spell ?? triggered ?? activated?.script)?.effects;
    if (effects === undefined)
      throw positionError(`${profile.name} has no such ability`, trigger ? "trigger" : "ability");
    const { event } = item;
    const frame = frameOf(game, source, event && locating({ path: "event" }, () => this.event(event)));
    frame.controller = frame.actor = controller;
    this.#announce(item, effects, frame);
    return { effects, condition: triggered?.condition ?? null, frame };
  }

  /** A target need not be legal any more, but only a legal one fills an "up to". */
  #announce(
    { x, modes = [], using, paid = [], targets = [] }: StackItem,
    effects: readonly Effect[],
    frame: Frame,
  ): void {
    const game = this.#game;
    const script = scriptOf(effects);
    const modeCount = script.modal?.modes.length ?? 0;
    if (modes.some((mode) => mode > modeCount) || modes.length < (script.modal?.min ?? 0))
      throw positionError(modeCount > 0 ? `expected modes from 1 to ${modeCount}` : "it has no modes", "modes");
    frame.x = x ?? frame.x;
    frame.modes = modes.map((mode) => mode - 1);
    frame.paid = [...frame.paid, ...(using ? [using] : []), ...paid];
    const left = targets.map((target) => (typeof target === "string" ? { target, amount: 0 } : target));
    for (const slot of script.targets) {
      if (!isRequired(game, slot, frame)) continue;
      const legal = legalTargets(game, slot.node, frame);
      const chosen: Id[] = [];
      while (chosen.length < mostPicked(game, slot.node, frame)) {
        const [next] = left;
        const fitting = next && this.#references.among(game, next.target, legal).find((id) => !chosen.includes(id));
        if (fitting === undefined && slot.node.upTo) break;
        if (next === undefined) throw positionError("it needs more targets", "targets");
        chosen.push(fitting ?? this.#named(next.target, "targets"));
        if (next.amount > 0) frame.shares = [...frame.shares, chosen.at(-1) as Id, next.amount];
        left.shift();
      }
      setTargets(frame, slot.node.id, chosen);
    }
    if (left[0]) throw positionError(`it cannot target "${left[0].target}" as well`, "targets");
  }
}
