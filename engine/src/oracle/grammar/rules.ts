import type {
  Ability,
  Condition,
  Effect,
  EventPattern,
  Filter,
  Modification,
  Quantity,
  Selector,
} from "../../card/index.ts";
import type { Alternative } from "../syntax/grammar.ts";

export { list } from "../syntax/list.ts";
export { phrase, synonym, table, wording } from "../syntax/phrase.ts";
export { figure, position, terminal, vocabulary } from "../syntax/terminal.ts";

/** The rules that many families add to, with what each yields. A family may also name rules of its own. */
interface Yields {
  ability: Ability;
  /** What a player does, without the subject: "draw(s) a card". */
  action: Effect;
  /** What an object does, without the subject: "fight(s) target creature". */
  deed: Effect;
  /** An order that has no `who`: "destroy target creature". */
  command: Effect;
  /** Any other whole clause. */
  instruction: Effect;
  /** A clause that stands for several instructions. */
  compound: Effect[];
  /** A sentence, or all of one that follows a trigger or an "if". */
  body: Effect[];
  /** Without the subject: "get(s) +1/+1". */
  modifier: Modification;
  condition: Condition;
  event: EventPattern;
  /** Without the subject: "die(s)". */
  happening: EventPattern;
  playerHappening: EventPattern;
  /** Before a noun, and after it. */
  adjective: Filter;
  qualifier: Filter;
  /** After "equal to", and after "for each". */
  quantity: Quantity;
  counted: Quantity;
  /** By the verb form that they take: "you" is among `players`. */
  object: Selector;
  objects: Selector;
  player: Selector;
  players: Selector;
}

export type Rules = { [Name in keyof Yields]?: Alternative<Yields[Name]>[] } & Record<string, Alternative[]>;
