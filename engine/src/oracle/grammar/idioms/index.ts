import { conditionIdioms } from "./conditions.ts";
import { instructionIdioms } from "./instructions.ts";
import { lineIdioms } from "./lines.ts";
import { nounIdioms } from "./nouns.ts";
import { passages } from "./passages.ts";
import { records } from "./records.ts";
import { staples } from "./staples.ts";
import { variants } from "./variants.ts";

/** Wordings that few cards have. They come last, so that a general reading is preferred. */
export const idioms = [
  nounIdioms,
  conditionIdioms,
  instructionIdioms,
  variants,
  passages,
  lineIdioms,
  records,
  staples,
];
