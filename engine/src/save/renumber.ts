import type { Answer, Decision } from "../choice/decision.ts";
import { isBoundGranter } from "../oracle/link/unlink.ts";
import { rewrite } from "../oracle/syntax/tree.ts";
import { type Id, slotOf } from "../state/ids.ts";
import type { Rename } from "./record-schema.ts";
import type { Save } from "./save.ts";
import { saveSchema } from "./schema.ts";
import type { SavedState } from "./state.ts";

type Kind = Decision["kind"];

function renamedAnswer(answer: Answer, kind: Kind | undefined, rename: Rename): Answer {
  const namesObjects = kind === "pick" || kind === "attack" || kind === "block";
  return answer.map((value, at) => (namesObjects || (kind === "priority" && at === 0) ? rename(value) : value));
}

/** The one id that a definition can hold: in a granted ability, the object that granted it. */
function withGrantersRenamed({ cards, ...state }: SavedState, rename: Rename): SavedState {
  const bound = rewrite(state, (part) => (isBoundGranter(part) ? { ...part, object: rename(part.object) } : undefined));
  return { ...bound, cards };
}

function renamed(save: Save, kinds: readonly Kind[], rename: Rename): Save {
  const { state } = saveSchema(rename).parse(save) as unknown as Save;
  return {
    ...save,
    state: withGrantersRenamed(state, rename),
    answers: save.answers.map((answer, at) => renamedAnswer(answer, kinds[at], rename)),
  };
}

/**
 * The same game, with ids that tell only where each object is now: slots follow the order of the zones, and
 * incarnations count from the earliest that is still spoken of. `kinds` holds what each of the answers is to.
 */
export function renumbered(save: Save, kinds: readonly Kind[]): Save {
  const places = new Map(save.state.objects.map(({ id }, place) => [slotOf(id), place]));
  const earliest = new Map<number, Id>();
  renamed(save, kinds, (id) => {
    earliest.set(slotOf(id), Math.min(id, earliest.get(slotOf(id)) ?? id));
    return id;
  });
  return renamed(save, kinds, (id) => {
    const place = places.get(slotOf(id));
    // `NONE`, or an object that one of the answers will make.
    return place === undefined ? id : id - (earliest.get(slotOf(id)) as Id) + place;
  });
}
