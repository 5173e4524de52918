import { LRUCache } from "lru-cache";
import type { CardDefinition } from "../card/index.ts";
import { InputError, type InputLocation } from "../errors.ts";
import { compileCard } from "../oracle/index.ts";
import { starterCatalog } from "./catalog.ts";
import { keysOf, nameKey, Suggester } from "./names.ts";
import { type CardSource, isTextCard, printedName, type SourceCard, sourceOf } from "./source.ts";

/** `name` is the printed name, or for an unknown card the name that was asked for. */
export type CardLookup =
  | { status: "supported"; name: string; card: CardDefinition }
  | { status: "unsupported"; name: string; clause: string }
  | { status: "unknown"; name: string; nearest: string[] };

export type RefusedCard = Exclude<CardLookup, { status: "supported" }>;

export interface LibrarySources {
  /** Real cards' rules text. */
  oracle?: CardSource | readonly SourceCard[] | undefined;
  /** The user's cards, which take the place of any others of the same name. Definitions come from `validateCard`. */
  own?: readonly SourceCard[] | undefined;
  /** Stands in for `compileCard`, to cache it. */
  compile?: typeof compileCard | undefined;
}

const CACHED_NAMES = 4096;

/** Compiles a card if it is text. */
export function defineCard(source: SourceCard, compile = compileCard): Exclude<CardLookup, { status: "unknown" }> {
  const name = printedName(source);
  if (!isTextCard(source)) return { status: "supported", name, card: source };
  const compiled = compile(source);
  return compiled.supported
    ? { status: "supported", name, card: compiled.card }
    : { status: "unsupported", name, clause: compiled.clause };
}

/** Why a card cannot be played, and what to do about it. */
export function cardError(refused: RefusedCard, location?: InputLocation): InputError {
  if (refused.status === "unsupported") {
    return new InputError(
      "unsupported-card",
      `${refused.name} is not supported yet, because of: ${refused.clause}`,
      location,
    );
  }
  const guess = refused.nearest.length > 0 ? ` Did you mean "${refused.nearest.join('" or "')}"?` : "";
  const reason = `unknown card "${refused.name}".${guess} \`stackwise cards update\` downloads every card.`;
  return new InputError("unknown-card", reason, location);
}

/** Finds cards by name: the user's own, then Oracle data, then the starter catalog. */
export class CardLibrary {
  readonly #own: CardSource;
  readonly #oracle: CardSource | undefined;
  readonly #recent = new LRUCache<string, CardLookup>({ max: CACHED_NAMES });
  /** A definition that anyone still holds outlives the cache, so one card is never two objects. */
  readonly #defined = new Map<string, WeakRef<CardDefinition>>();
  readonly #compile: typeof compileCard;
  #suggester: Suggester | undefined;

  constructor({ oracle, own = [], compile = compileCard }: LibrarySources = {}) {
    this.#compile = compile;
    this.#own = sourceOf(own);
    this.#oracle = oracle && ("named" in oracle ? oracle : sourceOf(oracle));
  }

  /** Takes `A // B` or any face, in any letter case, with or without accents. */
  lookup(name: string): CardLookup {
    const found = this.#recent.get(name) ?? this.#resolve(name);
    this.#recent.set(name, found);
    return found;
  }

  /** The definition of a supported card. Any other name is an `InputError`. */
  get(name: string, location?: InputLocation): CardDefinition {
    const found = this.lookup(name);
    if (found.status !== "supported") throw cardError(found, location);
    return found.card;
  }

  /** The card as its source gave it, not compiled. */
  source(name: string): SourceCard | undefined {
    return this.#matches(name)[0];
  }

  /** The printed names of the card pool: the user's own, and the Oracle data or else the starter catalog. */
  names(): string[] {
    return [...new Set([...this.#own.names(), ...(this.#oracle ?? starterCatalog()).names()])].sort();
  }

  /** Best first: a card of that very name comes before one that only has such a face. */
  #matches(name: string): SourceCard[] {
    const key = nameKey(name);
    const rank = (card: SourceCard) => keysOf(printedName(card)).indexOf(key);
    const given = [...this.#own.named(key), ...(this.#oracle?.named(key) ?? [])];
    if (!given.some((card) => rank(card) === 0)) given.push(...starterCatalog().named(key));
    return given.sort((a, b) => rank(a) - rank(b));
  }

  #resolve(asked: string): CardLookup {
    const source = this.source(asked);
    if (!source) return this.#unknown(asked);
    const name = printedName(source);
    const held = this.#defined.get(name)?.deref();
    if (held) return { status: "supported", name, card: held };
    const found = defineCard(source, this.#compile);
    const card = found.status === "supported" ? found.card : this.#starterVersion(name);
    if (!card) return found;
    this.#defined.set(name, new WeakRef(card));
    return { status: "supported", name, card };
  }

  /** A new wording that the compiler cannot read yet must not take a starter card away. */
  #starterVersion(name: string): CardDefinition | undefined {
    const key = nameKey(name);
    if (this.#own.named(key).length > 0) return undefined;
    return starterCatalog()
      .named(key)
      .find((card) => printedName(card) === name) as CardDefinition | undefined;
  }

  #unknown(name: string): CardLookup {
    const suggest = () => {
      this.#suggester ??= new Suggester([...this.names(), ...starterCatalog().names()]);
      return this.#suggester.nearest(name);
    };
    let nearest: string[] | undefined;
    return {
      status: "unknown",
      name,
      // Suggestions read every name, so a caller that only asks whether a card exists does not pay for them.
      get nearest() {
        nearest ??= suggest();
        return nearest;
      },
    };
  }
}
