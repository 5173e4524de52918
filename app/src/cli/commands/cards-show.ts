import type { Command } from "commander";
import { cardError, type OracleCard, type OracleFace, toOracle } from "stackwise/engine";
import { loadLibrary } from "../../cards/load-library.ts";
import type { SharedOptions } from "../options.ts";
import { report } from "../output.ts";

/** In the form that `cards add` reads. */
function describeFace(face: OracleFace): string {
  const title = [face.name, face.mana_cost].filter(Boolean).join(" ");
  const stats = face.power && `${face.power}/${face.toughness}`;
  return [
    title,
    face.type_line,
    face.oracle_text,
    stats,
    face.loyalty && `Loyalty: ${face.loyalty}`,
    face.defense && `Defense: ${face.defense}`,
  ]
    .filter(Boolean)
    .join("\n");
}

const describe = (card: OracleCard) => (card.card_faces ?? [card]).map(describeFace).join("\n\n");

export function define(command: Command): void {
  command
    .description("show a card as the engine understands it")
    .argument("<name...>", "the name of the card, or of one of its faces")
    .action(async (words: string[], options: SharedOptions) => {
      const library = await loadLibrary(options);
      const found = library.lookup(words.join(" "));
      if (found.status === "unknown") throw cardError(found);
      const { name } = found;
      if (found.status === "supported") {
        const text = describe(toOracle(found.card));
        report(options, { name, supported: true, text, card: found.card }, () => text);
      } else {
        // Only rules text can be unsupported.
        const text = describe(library.source(name) as OracleCard);
        report(options, { name, supported: false, text, clause: found.clause }, () => [
          text,
          "",
          cardError(found).message,
        ]);
      }
    });
}
