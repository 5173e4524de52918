import type { EventPattern } from "../../card/index.ts";
import type { Tree } from "../syntax/tree.ts";
import { triggerMentions } from "./mentions.ts";
import { linkPart } from "./parts.ts";
import type { Scope } from "./scope.ts";

const EVENT_PARTS: unknown[] = ["eventSubject", "eventOther", "eventPlayer"];

/** Links the replacement that an instruction sets up. After its pattern, the event is the replaced one and no longer the trigger's. */
export function linkShield(scope: Scope, { event, ...rest }: Tree): Tree {
  const pattern = linkPart(scope, event, { key: "event" }) as EventPattern;
  const { mentions, amount } = scope;
  scope.forget(({ selector }) => EVENT_PARTS.includes(selector));
  scope.mentions.push(...triggerMentions([pattern]));
  scope.amount = "eventAmount";
  const linked: Tree = { event: pattern };
  for (const key in rest) linked[key] = linkPart(scope, rest[key], { key });
  Object.assign(scope, { mentions, amount });
  return linked;
}
