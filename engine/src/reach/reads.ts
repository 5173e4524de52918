import { type Effect, type Filter, walk } from "../card/index.ts";
import type { Node } from "../card/walk.ts";
import { once } from "../profile/once.ts";
import { Zone } from "../state/layout.ts";
import { zoneNamed } from "../state/zones.ts";
import { childrenOf } from "./plan.ts";

/** The parts of a game that can be in doubt, as bits. Each zone has the bit `1 << zone`. */
export enum Part {
  Library = 1 << 0,
  Hand = 1 << 1,
  Battlefield = 1 << 2,
  Zones = (1 << 12) - 1,
  /** Life, counters, characteristics, this turn's events. */
  Values = 1 << 12,
  /** Whether the objects that an ability already names are still where they were. */
  Referents = 1 << 13,
  /** Whether a permanent that nobody has seen is on the battlefield, changing what damage does. */
  Strangers = 1 << 14,
  /** Whether the last instruction happened. */
  Did = 1 << 15,
  /** Whether every earlier instruction came out as it did in this run. */
  Results = 1 << 16,
}

/** What some words of an instruction depend on. */
export class Reads {
  parts = 0;
  /** The kinds of the earlier instructions whose results they name. */
  readonly results: string[] = [];
  /** The classes that they range over, less all that a hidden value could decide. */
  readonly classes: Filter[] = [];

  constructor(words: unknown) {
    walk([{ words }], (part) => this.note(part));
  }

  /** Whatever is not known to be fixed is taken to read everything, so a new word is never wrongly exact. */
  private note(part: Node): boolean {
    const { kind, filter } = part as { kind?: string; filter?: Filter };
    if (kind === "target" || kind === "targeted") {
      this.parts |= Part.Referents;
      return false;
    }
    for (const word of Object.values(part).flat()) this.noteWord(word);
    if (kind === "result" || kind === "resultAmount") {
      this.parts |= Part.Referents;
      this.results.push(part.of as string, "revealUntil");
    } else if (kind === "top") this.parts |= Part.Library;
    else if (kind !== undefined && OVER_A_CLASS.has(kind)) {
      if (filter) this.noteClass(filter);
    } else if (kind !== undefined && !FIXED.has(kind)) this.parts |= Part.Zones | Part.Values;
    return !SEPARATE_ABILITIES.some((field) => field in part);
  }

  private noteWord(word: unknown): void {
    if (REFERENTS.has(word)) this.parts |= Part.Referents;
    else if (word === "rest") this.parts |= Part.Results;
    else if (word === "did" || word === "didNot") this.parts |= Part.Did;
    else if (word === "damaged" || word === "excess" || word === "foundInHand") this.parts |= Part.Results;
    else if (word === "x") this.results.push("defineX");
    else if (word === "linked") this.parts |= 1 << Zone.Exile;
  }

  noteClass({ zone = "battlefield", types, controller }: Filter): void {
    this.parts |= 1 << zoneNamed(zone);
    this.classes.push({ zone, types, controller: typeof controller === "string" ? controller : undefined });
  }
}

const OVER_A_CLASS = new Set(["all", "choose", "count", "exists"]);
const FIXED = new Set(
  "controllerOf ownerOf union size sum product half not and or compare paid turnOf step did difference either startingLife".split(
    " ",
  ),
);
const REFERENTS = new Set<unknown>(["self", "attached", "eventSubject", "eventOther", "each", "chosenPlayer"]);
const SEPARATE_ABILITIES = ["abilities", "token"];

/** Fields that say what is done, or how much, and not to whom. */
const PAYLOAD = new Set(["amount", "times", "modifications", "duration", "withCounters", "condition", "cost"]);
/** Fields that are not read as the instruction is carried out. */
const UNREAD = new Set([
  "kind",
  "effects",
  "otherwise",
  "modes",
  "table",
  "outcomes",
  "options",
  "event",
  "replacement",
  ...SEPARATE_ABILITIES,
]);

const fieldsOf = (node: Effect, isWanted: (field: string) => boolean) =>
  Object.entries(node).flatMap(([field, part]) => (!UNREAD.has(field) && isWanted(field) ? [part] : []));

/** What decides who an instruction acts on. */
export const bindingReads = once((node: Effect): Reads => {
  const reads = new Reads(fieldsOf(node, (field) => !PAYLOAD.has(field)));
  if (node.kind === "damage") reads.parts |= Part.Strangers;
  if (node.kind === "search") for (const zone of node.alsoIn ?? []) reads.noteClass({ zone });
  if (node.kind === "proliferate") reads.parts |= Part.Zones | Part.Values;
  return reads;
});

const READS_THE_BOARD = new Set<string>(["explore", "connive", "amass", "clash", "revealUntil"]);

/** What decides the rest. Whether an optional instruction is offered turns on whether it can be done. */
export const outcomeReads = once((node: Effect): Reads => {
  const offered = node.kind === "may" ? node.effects.slice(0, 1) : node.kind === "oneOf" ? childrenOf(node) : [];
  const reads = new Reads([node, ...offered].flatMap((each) => fieldsOf(each, () => true)));
  if (READS_THE_BOARD.has(node.kind)) reads.parts |= Part.Zones | Part.Values;
  // Their abilities resolve later, with the results of this resolution.
  if (node.kind === "reflexive" || node.kind === "delay") reads.results.push(...new Reads(node.effects).results);
  if (node.kind === "reflexive" && node.condition === undefined) reads.parts |= Part.Did;
  if ([node, ...offered].some((each) => "cost" in each)) reads.parts |= Part.Battlefield;
  return reads;
});

const LOOKING = new Set<string>(["look", "reveal", "search", "shuffle", "scry", "choose"]);

/** Whether all that it can change, however it comes out, is which cards are where among libraries and hands. */
export const staysOutOfSight = once(
  (node: Effect): boolean =>
    LOOKING.has(node.kind) ||
    (childrenOf(node).length > 0 && !("cost" in node)) ||
    (node.kind === "move" && (node.to === "hand" || node.to === "library")),
);
