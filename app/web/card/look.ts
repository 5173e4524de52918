import type { FaceView } from "stackwise/engine";
import type { IconName } from "../ui/icon.tsx";

const COLORS = ["W", "U", "B", "R", "G"] as const;
const LAND_TYPES = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" };

const EMBLEMS: [type: string, emblem: IconName][] = [
  ["Creature", "creature"],
  ["Planeswalker", "planeswalker"],
  ["Battle", "shield"],
  ["Land", "land"],
  ["Instant", "E"],
  ["Sorcery", "sorcery"],
  ["Equipment", "sword"],
  ["Artifact", "artifact"],
];

const PEOPLE = /\b(Human|Elf|Goblin|Dwarf|Orc|Giant|Merfolk|Soldier|Knight|Warrior|Wizard|Cleric|Rogue|Shaman)\b/;

const isLand = ({ typeLine }: FaceView) => /\bLand\b/.test(typeLine);

/** A land is painted in the colours that it makes. */
function landColors({ typeLine, text }: FaceView) {
  const added = text.match(/Add [^.]*/g)?.join() ?? "";
  return COLORS.filter((color) => typeLine.includes(LAND_TYPES[color]) || added.includes(`{${color}}`));
}

/** The two sides of a card's frame. */
export function frameOf(face: FaceView): Record<string, string> {
  const colors = isLand(face) && face.colors.length === 0 ? landColors(face) : face.colors;
  const [left = isLand(face) ? "land" : "C", right = left] = colors.length > 2 ? ["gold"] : colors;
  return {
    "--left": `var(--frame-${left})`,
    "--right": `var(--frame-${right})`,
    "--earth": isLand(face) ? "70%" : "0%",
  };
}

export function emblemsOf(face: FaceView): readonly IconName[] {
  const emblem = EMBLEMS.find(([type]) => face.typeLine.includes(type))?.[1] ?? "enchantment";
  if (emblem === "creature" && /^Flying/m.test(face.text)) return ["wing"];
  if (emblem === "creature" && PEOPLE.test(face.typeLine)) return ["helmet"];
  const colors = emblem === "land" ? landColors(face) : [];
  return colors.length > 0 && colors.length <= 3 ? colors : [emblem];
}

/** Long rules are set smaller, so that they fit. */
export const textScale = ({ text }: FaceView) =>
  Math.min(0.95, 13 / Math.sqrt(text.length + 20 * text.split("\n").length));

/** And so are long names, and long words beside a long cost. */
export function nameScale({ name }: FaceView, cost: string): number {
  const longestWord = Math.max(...name.split(" ").map((word) => word.length));
  const room = 14 - 2 * (cost.split("{").length - 1);
  return Math.max(0.6, Math.min(1, room / longestWord, (1.35 * room) / name.length));
}
