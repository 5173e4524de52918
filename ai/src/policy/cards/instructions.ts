import {
  type Effect,
  type Face,
  keywordBits,
  type Modification,
  mentions,
  type Of,
  type Quantity,
  type Selector,
} from "stackwise/engine";
import { Clause, Touch, typical } from "./clause.ts";

/** What a token copy is taken to be, before its original is known. */
const TYPICAL_COPY: Face = { name: "Copy", types: ["creature"], power: 3, toughness: 3 };

/** Points for what the policy does not look into, an instruction of a kind that it has never met included. */
const MINOR = 0.6;
const COUNTER = 1.6;
const TUTOR = 3;
/** For an attacker that comes in unblocked. */
const AMBUSH = 8;
const EXTRA_TURN = 9;
const EMBLEM = 12;
const GAME = 500;

/** Those that pay turn after turn. */
const DESIGNATION_POINTS: Record<string, number> = { monarch: 7, initiative: 8, "class level": TUTOR, prepared: TUTOR };

const HINDRANCES = new Set<string>(["cantAttack", "cantBlock", "doesntUntap", "cantActivate"]);

function on(touch: Touch, to: Selector, details: Partial<Clause> = {}): Clause[] {
  if (typeof to !== "string" && to.kind === "union") return to.of.flatMap((part) => on(touch, part, details));
  return [Object.assign(new Clause(touch, to), details)];
}

const points = (to: Selector, points: number, amount: Quantity = 1) => on(Touch.Points, to, { points, amount });
const unseen = (to: Selector, points: number) => on(Touch.Points, to, { points, unseen: true });
const negated = (amount: Quantity): Quantity =>
  typeof amount === "number" ? -amount : { kind: "product", of: [-1, amount] };
const powerOfSource = (of: Selector): Quantity => ({ kind: "stat", stat: "power", of });
const asChoice = (what: Selector) => (typeof what !== "string" && what.kind === "choose" ? what : null);
const isFromLibrary = (what: Selector) => ["top", "rest", "result", "library"].some((word) => mentions(what, word));

const cardsTaken = (what: Selector) => Math.min(3, typical(asChoice(what)?.count ?? 1));

function tokenPoints({ power, toughness = 0, abilities = [] }: Face): number {
  return power === undefined ? 1.2 : 1 + 0.9 * power + 0.55 * toughness + 0.5 * abilities.length;
}

/** What one instruction does, flow aside. `each` is what that word stands for. */
export function instructionClauses(effect: Effect, actor: Selector, each: Selector): Clause[] {
  const named = (selector: Selector) => (selector === "each" ? each : selector);
  const who = named(("who" in effect && effect.who) || actor);
  const what = named(("what" in effect && effect.what) || "self");
  switch (effect.kind) {
    case "damage": {
      const { source } = effect;
      const amount = source && mentions(effect.amount, "dealer") ? powerOfSource(source) : effect.amount;
      return [...(source ? on(Touch.Wield, source) : []), ...on(Touch.Damage, named(effect.to), { amount })];
    }
    case "fight":
      return [...on(Touch.Wield, what), ...on(Touch.Damage, effect.against ?? what, { amount: powerOfSource(what) })];
    case "destroy":
      return on(Touch.Destroy, what);
    case "sacrifice": {
      const choice = asChoice(what);
      return choice
        ? on(Touch.Edict, who, { amount: choice.count ?? 1, filter: choice.filter ?? {} })
        : on(Touch.Remove, what);
    }
    case "exile":
      return isFromLibrary(what) ? [] : on(Touch.Remove, what);
    case "move":
      return moveClauses(effect, what, who);
    case "counter":
      return on(Touch.Counter, what);
    case "tap":
    case "skipUntap":
      return on(Touch.Tap, what);
    case "untap":
      return on(Touch.Untap, what);
    case "regenerate":
    case "phaseOut":
      return on(Touch.Protect, what);
    case "attach":
      return on(Touch.Attach, effect.to);
    case "putCounters":
      return counterClauses(effect, named(effect.on));
    case "removeCounters":
      return effect.counter === "+1/+1" && typeof effect.amount === "number"
        ? on(Touch.Pump, named(effect.from), { amount: -effect.amount, toughness: -effect.amount })
        : [];
    case "relieveAttacker":
      return points(who, AMBUSH);
    case "modify":
      return modifyClauses(effect, what);
    case "delay":
      return unseen(who, mentions(effect.effects, "draw") ? TUTOR : MINOR);
    case "replace":
      return on(Touch.Protect, shielded(effect));
    case "createToken":
      return [effect, ...(effect.others ?? [])].flatMap(({ token = TYPICAL_COPY, amount }) =>
        points(who, tokenPoints(token), amount),
      );
    case "designate":
      return effect.level === 0 ? [] : unseen(what, DESIGNATION_POINTS[effect.as] ?? MINOR);
    case "amass":
    case "endure":
      return points(who, COUNTER, effect.amount);
    case "earthbend":
      return on(Touch.Pump, what, { amount: effect.amount, toughness: effect.amount });
    case "explore":
    case "connive":
    case "manifest":
    case "manifestDread":
    case "discover":
    case "venture":
    case "unlock":
    case "flip":
    case "transform":
      return unseen(who, TUTOR);
    case "removeFromCombat":
      return on(Touch.Tap, what);
    case "crew":
    case "exert":
      return points(who, -MINOR);
    case "skipNext":
      return unseen(who, effect.part === "turn" ? -EXTRA_TURN : -TUTOR);
    case "draw":
      return on(Touch.Draw, who, { amount: effect.amount });
    case "discard":
      return what === "self"
        ? []
        : on(Touch.Discard, who, {
            amount: asChoice(what) ? (asChoice(what)?.count ?? 1) : mentions(what, "all") ? 7 : 1,
          });
    case "gainLife":
      return on(Touch.Life, who, { amount: effect.amount });
    case "loseLife":
    case "payLife":
      return on(Touch.Life, who, { amount: negated(effect.amount) });
    case "mill":
      return on(Touch.Mill, who, { amount: effect.amount });
    case "search":
      return unseen(who, TUTOR * cardsTaken(what));
    case "extraTurn":
      return unseen(who, EXTRA_TURN);
    case "emblem":
      return unseen(who, EMBLEM);
    case "win":
      return points(who, GAME);
    case "lose":
      return points(who, -GAME);
    case "turnFaceUp":
      return points(who, TUTOR);
    case "addMana":
    case "again":
    case "flipCoin":
    case "revealUntil":
    case "choose":
    case "chooseValue":
    case "look":
    case "reveal":
    case "shuffle":
      return [];
    default:
      return unseen(who, MINOR);
  }
}

function shielded({ replacement: { event } }: Of<Effect, "replace">): Selector {
  return [event.other, event.subject].find((selector) => mentions(selector, "target")) ?? "you";
}

function moveClauses({ to }: Of<Effect, "move">, what: Selector, who: Selector): Clause[] {
  const gains = to === "hand" || to === "battlefield";
  // What a search found is counted with the search.
  if (mentions(what, "search")) return [];
  if (isFromLibrary(what) && to === "graveyard") return on(Touch.Mill, who, { amount: 3 });
  if (isFromLibrary(what)) return gains ? unseen(who, TUTOR * cardsTaken(what) * (to === "hand" ? 1 : 1.5)) : [];
  return on(to === "hand" ? Touch.ToHand : gains ? Touch.ToBattlefield : Touch.Remove, what);
}

function counterClauses({ counter, amount }: Of<Effect, "putCounters">, to: Selector): Clause[] {
  if (counter === "+1/+1" && mentions(to, "createToken")) return points("you", COUNTER, amount);
  if (counter === "+1/+1") return on(Touch.Pump, to, { amount, toughness: amount });
  if (counter === "-1/-1") return on(Touch.Pump, to, { amount: negated(amount), toughness: negated(amount) });
  return unseen(to, counter === "poison" || counter === "stun" ? -MINOR : MINOR);
}

function modifyClauses({ modifications, duration }: Of<Effect, "modify">, to: Selector): Clause[] {
  const brief = duration !== undefined;
  if (!modifications.some((change) => change.kind === "types" && change.types?.includes("creature")))
    return modifications.flatMap((change) => modificationClauses(change, to, brief));
  const [amount = 0] = modifications.flatMap((change) => (change.kind === "setStats" ? (change.power ?? []) : []));
  return on(Touch.Animate, to, { amount, brief });
}

export function modificationClauses(change: Modification, to: Selector, brief: boolean): Clause[] {
  switch (change.kind) {
    case "pump":
      return on(Touch.Pump, to, { amount: change.power, toughness: change.toughness, brief });
    case "gain": {
      const keywords = keywordBits(change.abilities.flatMap((each) => (each.kind === "keyword" ? each.keyword : [])));
      if (mentions(change, "defender")) return on(Touch.Disable, to, { brief });
      return mentions(change, "protection")
        ? on(Touch.Protect, to)
        : on(Touch.Pump, to, { amount: 0, keywords, brief });
    }
    case "control":
      return on(Touch.Steal, to, { brief });
    case "rule":
      return on(HINDRANCES.has(change.rule) ? Touch.Disable : Touch.Ready, to, { brief });
    case "lose":
    case "loseAllAbilities":
      return to === "self" ? [] : on(Touch.Disable, to, { brief });
    case "types":
    case "cantBeBlockedBy":
      return on(Touch.Ready, to, { brief });
    case "mayPlay":
      return unseen(change.who ?? "you", TUTOR);
    default:
      return [];
  }
}
