import { mentions } from "../card/walk.ts";
import type { Id } from "../state/ids.ts";
import { once } from "./once.ts";

const bindingsOf = once((part: object) => (mentions(part, "granter") ? new Map<Id, object>() : null));

/** Granted abilities or a token, with the object that they name put in. The same for the same object, to share a profile. */
export function grantedBy<Part extends object>(part: Part, object: Id): Part {
  const bindings = bindingsOf(part);
  if (bindings === null) return part;
  if (!bindings.has(object))
    bindings.set(
      object,
      JSON.parse(JSON.stringify(part), (_, node) => (node?.kind === "granter" ? { object, ...node } : node)),
    );
  return bindings.get(object) as Part;
}
