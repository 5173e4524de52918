import { parseInput } from "stackwise/engine";
import * as z from "zod";
import { CONSTRUCTED_FORMATS } from "./formats.ts";

const atomicFace = z.looseObject({
  name: z.string(),
  faceName: z.string().optional(),
  side: z.string().optional(),
  type: z.string(),
  text: z.string().optional(),
  layout: z.string().optional(),
  legalities: z.record(z.string(), z.string()).optional(),
});
type AtomicFace = z.infer<typeof atomicFace>;
const atomicFaces = z.array(atomicFace);

function scryfallFace(face: AtomicFace) {
  return {
    name: face.faceName ?? face.name,
    mana_cost: face.manaCost ?? "",
    type_line: face.type,
    // MTGJSON puts loyalty costs in brackets.
    oracle_text: face.text?.replace(/^\[([+−-]?(?:\d+|X))\]:/gm, "$1:") ?? "",
    colors: face.colors,
    color_indicator: face.colorIndicator,
    power: face.power,
    toughness: face.toughness,
    loyalty: face.loyalty,
    defense: face.defense,
  };
}

/** MTGJSON leaves out the formats that a card is not legal in. */
function scryfallLegalities({ legalities }: AtomicFace) {
  return Object.fromEntries(
    CONSTRUCTED_FORMATS.map((format) => [format, legalities?.[format]?.toLowerCase().replace(" ", "_") ?? "not_legal"]),
  );
}

function scryfallCard(face: AtomicFace, layout = face.layout) {
  return { ...scryfallFace(face), layout, legalities: scryfallLegalities(face) };
}

/** Restates one name's entry in MTGJSON's AtomicCards as Scryfall card objects. It lists faces, or cards that share the name. */
export function atomicToScryfall(entry: unknown): Record<string, unknown>[] {
  const faces = parseInput(atomicFaces, entry, "invalid-card");
  const sides = [...new Map(faces.map((face) => [face.side, face])).values()];
  const [front] = sides.sort((a, b) => (a.side ?? "").localeCompare(b.side ?? ""));
  if (!front || sides.length === 1 || front.layout === "meld") return faces.map((face) => scryfallCard(face));
  if (front.layout === "reversible_card") return [];
  return [
    {
      name: front.name,
      layout: front.layout === "aftermath" ? "split" : front.layout,
      type_line: sides.map((face) => face.type).join(" // "),
      card_faces: sides.map(scryfallFace),
      legalities: scryfallLegalities(front),
    },
  ];
}
