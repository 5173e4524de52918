import type { Quantity, Selector, ZoneName } from "../../card/index.ts";
import type { Mention } from "./antecedents.ts";

/** What the rest of a face tells one of its abilities. */
export interface Surroundings {
  /** Its mana cost or an additional cost has an X. */
  castWithX?: boolean;
  turnedUpWithX?: boolean;
  /** An ability that triggers as it enters targets a player. */
  targetsPlayer?: boolean;
  /** The kinds of instruction in its additional costs. */
  costActions?: string[];
  /** The costs that `paid` may name: any, when left out. */
  costNames?: string[];
}

/** What is known at one point of an ability's text, as linking goes through it. */
export class Scope {
  mentions: Mention[] = [];
  /** What the latest instruction of each kind acted on. */
  results = new Map<string, Mention | undefined>();
  /** The kinds of `results` that another player had a hand in. */
  readonly othersResults = new Set<string>();
  /** The references in definitions of X, which mean the same at every use. */
  readonly defined = new Map<string, Mention>();
  readonly declared = new Set<number>();
  /** Clause 0 is the trigger. */
  clause = 0;
  hasX = false;
  targetsPlayer = false;
  costNames: string[] | undefined;
  /** What "that much" means. */
  amount: Quantity | undefined;
  /** The kind of counter that was last removed. */
  counterRemoved: string | undefined;
  /** What "the difference" means. */
  difference: Quantity | undefined;
  /** What X means, where that is not the announced X. */
  x: Quantity | undefined;
  /** The last subject, for a following verb that has none of its own. */
  subject: Selector | undefined;
  /** The source of the damage just dealt, which "it deals" goes on to mean. */
  dealer: Mention | undefined;
  /** Whether a player other than "you" carries out the instruction in hand. */
  othersAct = false;
  /** That player, if there is just one. */
  actor: Selector | undefined;
  selfZone: ZoneName | undefined;

  /** `targets` holds each target's place in the text, in order. */
  constructor(readonly targets: number[]) {}

  /** Makes a pronoun that would mean one of these unsound. */
  forget(test: (mention: Mention) => boolean): void {
    this.mentions = this.mentions.map((mention) => (test(mention) ? { ...mention, selector: undefined } : mention));
  }
}
