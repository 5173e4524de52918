import { type CardDefinition, type Effect, type Face, walk } from "../card/index.ts";
import { InputError } from "../errors.ts";
import { compileCard } from "../oracle/index.ts";

/** The parts of a position that are written as rules text. */

function compiled(name: string, type_line: string, oracle_text: string): CardDefinition {
  const result = compileCard({ name, type_line, oracle_text });
  if (!result.supported) throw new InputError("unsupported-card", `this text is not supported yet: ${result.clause}`);
  return result.card;
}

/** Instructions, such as "Scry 2.", as a card. */
export const instructionsCard = (text: string): CardDefinition => compiled("Effect", "Instant", text);

export const EMBLEM = "Emblem";

export const emblemOf = (text: string): Face => ({
  name: EMBLEM,
  types: [],
  abilities: compiled(EMBLEM, "Enchantment", text).abilities,
});

export const describesToken = (name: string): boolean => /\stoken\b/i.test(name);

/** "Treasure token", or "1/1 white Spirit creature token with flying". */
export function tokenOf(description: string): Face {
  const result = compileCard({
    name: "Effect",
    type_line: "Instant",
    oracle_text: `Create a ${description.replace(/ Token\b/, " token")}.`,
  });
  let face: Face | undefined;
  walk(result.supported ? result.card : {}, (node) => {
    const effect = node as Effect;
    if (effect.kind === "createToken") face ??= effect.token;
    return face === undefined;
  });
  if (face) return face;
  throw new InputError(
    "invalid-position",
    `describe "${description}" as a card would, such as "1/1 red Goblin creature token"`,
  );
}
