import * as z from "zod";
import { keywordActions } from "./effects/actions.ts";
import { cardEffects } from "./effects/cards.ts";
import { flowEffects } from "./effects/flow.ts";
import { lastingEffects } from "./effects/lasting.ts";
import { layoutEffects } from "./effects/layouts.ts";
import { manaEffects } from "./effects/mana.ts";
import { permanentEffects } from "./effects/permanents.ts";
import { playerEffects } from "./effects/players.ts";
import { spellEffects } from "./effects/spells.ts";
import { turnEffects } from "./effects/turns.ts";
import type { Named } from "./named.ts";
import { definePart } from "./node.ts";

/** One instruction. Its `who` carries it out, and is the ability's controller when left out. */
export const effectSchema = definePart(
  "effect",
  z.discriminatedUnion("kind", [
    ...keywordActions,
    ...turnEffects,
    ...cardEffects,
    ...flowEffects,
    ...lastingEffects,
    ...layoutEffects,
    ...manaEffects,
    ...permanentEffects,
    ...playerEffects,
    ...spellEffects,
  ]),
);
export type Effect = Named<z.infer<typeof effectSchema>>;
export type EffectKind = Effect["kind"];
