import type { Ability } from "../card/ability.ts";
import type { CardDefinition, Face } from "../card/card.ts";
import { once } from "./once.ts";

/** A set of unlocked doors has bit 1 for the left half and bit 2 for the right, which are also their numbers. */
export const LOCKED = 0;
const DOORS = [1, 2];

/** "This door" is the half that the ability is printed on. */
function onDoor(ability: Ability, door: number): Ability {
  if (ability.kind !== "triggered") return ability;
  return {
    ...ability,
    events: ability.events.map((event) => (event.on === "unlock" ? { ...event, level: door } : event)),
  };
}

function build(card: CardDefinition, unlocked: number): Face {
  const half = (door: number) => (door === 1 ? card : (card.back as Face));
  const open = DOORS.filter((door) => unlocked & door).map(half);
  const abilitiesOf = (door: number): Ability[] =>
    unlocked & door
      ? (half(door).abilities ?? []).map((ability) => onDoor(ability, door))
      : [
          {
            kind: "specialAction",
            name: `unlock ${half(door).name}`,
            cost: { mana: half(door).manaCost },
            sorcerySpeed: true,
            effects: [{ kind: "unlock", door, face: roomFace(card, unlocked | door) }],
          },
        ];
  return {
    name: open.map(({ name }) => name).join(" // "),
    ...(open.length > 0 && { manaCost: open.map(({ manaCost }) => manaCost).join("") }),
    types: card.types,
    subtypes: card.subtypes,
    abilities: DOORS.flatMap(abilitiesOf),
  };
}

const facesOf = once((_card: CardDefinition): Face[] => []);

/** A Room on the battlefield: its unlocked halves, and a special action to unlock each other one (CR 709.5). */
export function roomFace(card: CardDefinition, unlocked: number): Face {
  const faces = facesOf(card);
  faces[unlocked] ??= build(card, unlocked);
  return faces[unlocked];
}
