import * as z from "zod";

const LONGEST_NAME = 300;
const LONGEST_TEXT = 5000;

const text = z.string().max(LONGEST_TEXT).optional();
const colors = z.array(z.string()).optional();

/** The fields of a Scryfall card or face that bear on play. */
export const textFaceFields = {
  name: z.string().trim().min(1).max(LONGEST_NAME),
  mana_cost: text,
  type_line: z.string().max(LONGEST_TEXT),
  oracle_text: text,
  colors,
  color_indicator: colors,
  power: text,
  toughness: text,
  loyalty: text,
  defense: text,
};

export const textCardFields = { ...textFaceFields, layout: text };
