/** What there is to see a card do. */
import { type Action, ActionKind, type CardDefinition, CardTable, once, type StackEntry, Type } from "stackwise/engine";

export type GoalKind = "played" | "alternative" | "activated" | "triggered";

/** Goals go by what an ability says, as an effect that changes a permanent spells its keywords out afresh. */
const textOf = once((part: object) => JSON.stringify(part));

export const goalOfAction = ({ ability, face }: Action): string => (ability ? textOf(ability) : `play ${face.name}`);

export const goalOfTrigger = ({ effects }: Pick<StackEntry, "effects">): string => textOf(effects);

/** A triggered mana ability leaves nothing on the stack (CR 605.4a), and no supported card puts a sticker on. */
const UNSEEN = ["tapForMana", "sticker"];

/** A game has no commanders, so what waits for one or depends on one never comes about. */
const needsCommander = (ability: object | null) =>
  ability !== null && textOf({ ...ability, effects: [] }).includes('"commander":true');

function kindOf({ kind, ability }: Action): GoalKind {
  if (kind !== ActionKind.Cast && kind !== ActionKind.PlayLand) return "activated";
  return ability ? "alternative" : "played";
}

/** Each way to play the card, and each activated and triggered ability of its faces, keywords spelled out. */
export function goalsOf(card: CardDefinition) {
  const table = new CardTable();
  const whole = table.card(card);
  const faces = [
    whole,
    ...[card.layout === "split" ? whole.faces[0] : undefined, card.back && table.face(card.back)].flatMap(
      (face) => face ?? [],
    ),
  ];
  const goals = new Map<string, GoalKind>();
  for (const face of faces) {
    for (const action of face.actions)
      if ((action.listed || action.kind === ActionKind.Mana) && !needsCommander(action.ability))
        goals.set(goalOfAction(action), kindOf(action));
    // Gift is spelled out with a trigger that only a permanent can use.
    for (const { ability, on, own } of face.triggers)
      if (
        !UNSEEN.includes(on) &&
        !needsCommander(ability) &&
        !(own && on === "enter" && (face.types & Type.Permanent) === 0)
      )
        goals.set(goalOfTrigger(ability), "triggered");
  }
  return {
    goals,
    abilities: faces.map((face) => [face.abilities, face.actions.map(({ ability }) => ability), face.triggers]),
  };
}
