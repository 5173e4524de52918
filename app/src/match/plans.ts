import { parse } from "node:path";
import {
  type CardDefinition,
  type CardLibrary,
  cardError,
  InputError,
  locating,
  nameKey,
  printedName,
} from "stackwise/engine";
import { readCardLine } from "../decks/card-line.ts";
import { fileLabel, readText } from "../files.ts";
import type { Entrant } from "./decks.ts";

const MAX_PLAN_MEGABYTES = 1;
/** CR 100.2a. */
const MINIMUM_DECK_SIZE = 60;
const ANY_OPPONENT = "*";

const HEADING = /^\[?\s*(.+?)\s+vs\.?\s+(.+?)\s*[\]:]?$/i;
/** A sign or a word, which with no card after it holds for the lines below. */
const CHANGE = /^(?:(\+|in\s*:|in\b(?=\s*(?:\d|$)))|([-−–]|out\s*:|out\b(?=\s*(?:\d|$))))?\s*(.*)$/i;

interface Change {
  comesIn: boolean;
  count: number;
  name: string;
  line: number;
}

interface Plan {
  deck: string;
  opponent: string;
  line: number;
  changes: Change[];
}

export function parsePlans(text: string, library: CardLibrary): Plan[] {
  const plans: Plan[] = [];
  let sectionComesIn: boolean | undefined;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const [content, line] = [raw.trim(), index + 1];
    if (content === "" || /^(#|\/\/)/.test(content)) continue;
    const refuse = (reason: string) => new InputError("invalid-plan", reason, { line });
    const [, deck, opponent] = HEADING.exec(content) ?? [];
    const [, plus, minus, card] = CHANGE.exec(content) ?? [];
    const comesIn = plus || minus ? plus !== undefined : sectionComesIn;
    const plan = plans.at(-1);
    if (deck && opponent) {
      if (plans.some((other) => nameKey(`${other.deck}\0${other.opponent}`) === nameKey(`${deck}\0${opponent}`)))
        throw refuse(`a second plan for ${deck} against ${opponent}`);
      plans.push({ deck, opponent, line, changes: [] });
      sectionComesIn = undefined;
    } else if (plan && !card) sectionComesIn = comesIn;
    else if (plan && card && comesIn !== undefined) {
      const { name, count = 1 } = readCardLine(card, library);
      if (!Number.isInteger(count) || count < 1) throw refuse("a count must be a whole number from 1 up");
      plan.changes.push({ comesIn, count, name, line });
    } else throw refuse(`expected [DECK vs OPPONENT]${plan ? ", +2 Card or -2 Card" : ""}`);
  }
  return plans;
}

function follow({ changes, line }: Plan, deck: Entrant, library: CardLibrary): CardDefinition[] {
  const [main, sideboard] = [[...deck.main], [...deck.sideboard]];
  const added: CardDefinition[] = [];
  for (const { comesIn, count, name, line } of changes) {
    const found = library.lookup(name);
    if (found.status !== "supported") throw cardError(found, { line });
    const from = comesIn ? sideboard : main;
    const copies = from.filter((card) => printedName(card) === found.name);
    if (copies.length < count) {
      const where = `the ${comesIn ? "sideboard" : "main deck"} of ${deck.name}`;
      throw new InputError("invalid-plan", `${where} has ${copies.length} ${found.name}, not ${count}`, { line });
    }
    for (const card of copies.slice(0, count)) from.splice(from.indexOf(card), 1);
    if (comesIn) added.push(...copies.slice(0, count));
  }
  const boarded = [...main, ...added.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))];
  if (boarded.length >= Math.min(MINIMUM_DECK_SIZE, deck.main.length)) return boarded;
  throw new InputError("invalid-plan", `this plan leaves ${deck.name} with ${boarded.length} cards`, { line });
}

/** A plan names a deck by its title, or by its file with or without the extension. */
function isNamed({ name, source }: Entrant, asked: string): boolean {
  return [name, source, parse(source).name, parse(source).base].some((each) => nameKey(each) === nameKey(asked));
}

export interface Plans {
  sideboard(deck: Entrant, opponent: Entrant): CardDefinition[] | undefined;
  /** One for each plan that names a deck that is not in the run. */
  warnings: string[];
}

/** A file of which no plan applies is refused, as its names are surely mistyped. */
export function plansFor(plans: Plan[], decks: readonly Entrant[], library: CardLibrary, file: string): Plans {
  const isAbsent = (name: string) => !decks.some((deck) => isNamed(deck, name));
  const warnings = plans.flatMap(({ deck, opponent, line }) => {
    const absent = (opponent === ANY_OPPONENT ? [deck] : [deck, opponent]).find(isAbsent);
    return absent === undefined ? [] : `${file}, line ${line}: no deck in this run is named "${absent}"`;
  });
  if (warnings.length === plans.length) {
    const names = decks.map(({ name }) => name).join(", ");
    throw new InputError("invalid-plan", `no plan is for the decks of this run: ${names}`, { file });
  }
  return {
    warnings,
    sideboard(deck, opponent) {
      const own = plans.filter((plan) => isNamed(deck, plan.deck));
      const plan =
        own.find((each) => isNamed(opponent, each.opponent)) ?? own.find((each) => each.opponent === ANY_OPPONENT);
      return plan && locating({ file }, () => follow(plan, deck, library));
    },
  };
}

export async function readPlans(path: string, decks: readonly Entrant[], library: CardLibrary): Promise<Plans> {
  const file = fileLabel(path);
  const text = await readText(path, MAX_PLAN_MEGABYTES);
  const plans = locating({ file }, () => parsePlans(text, library));
  return plansFor(plans, decks, library, file);
}
