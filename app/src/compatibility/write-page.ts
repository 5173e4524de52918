/** `npm run compatibility`: measures the reference cards and decks beside the checkout, and writes the page. */
import { writeFileSync } from "node:fs";
import { CardLibrary } from "stackwise/engine";
import { readCardFile } from "../cards/card-file.ts";
import { measureFigures } from "./figures.ts";
import { catalogPart, figuresPart, PAGE } from "./page.ts";

const FOLDER = "../shared";

const { oracle } = await readCardFile(`${FOLDER}/cards/oracle-cards.jsonl.gz`);
const figures = await measureFigures(new CardLibrary({ oracle }), FOLDER);
writeFileSync(PAGE, `${catalogPart()}\n${figuresPart(figures)}`);
console.log(`${PAGE}: ${figures.all.supported} of ${figures.all.total} cards`);
