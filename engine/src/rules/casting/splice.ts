import type { Effect } from "../../card/index.ts";
import { pick, question } from "../../choice/ask.ts";
import { type Price, priceOf } from "../../profile/price.ts";
import { type Script, scriptOf } from "../../profile/script.ts";
import { followedBy } from "../../profile/spell-text.ts";
import { matches } from "../../query/filter.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { showToAll } from "../../state/knowledge.ts";
import { Zone } from "../../state/layout.ts";
import { profileOf } from "../../state/objects.ts";
import { objectsIn } from "../../state/zones.ts";
import { addToSpell } from "../stack.ts";
import { isAnnounceable } from "./announce.ts";

/** CR 702.47: offers each card in the caster's hand that can be spliced onto the spell, and gives the spell its text. */
export function spliceOnto(game: Game, baseScript: Script, basePrice: Price, frame: Frame): [Script, Price] {
  let [script, price] = [baseScript, basePrice];
  const cards = objectsIn(game, frame.actor, Zone.Hand);
  const withCard = (card: Id): [Script, Price] | null => {
    const face = profileOf(game, card);
    const splice = face.all("keyword").find((ability) => ability.keyword === "splice");
    if (!splice || !matches(game, splice.filter, frame.source, frame) || (script.modal && face.spell.modal))
      return null;
    const longer: [Script, Price] = [
      scriptOf(followedBy(script.effects, face.spell.effects)),
      price.plus(priceOf(splice.cost)),
    ];
    return isAnnounceable(game, ...longer, frame) ? longer : null;
  };
  for (;;) {
    const [card] = pick(game, question(frame.actor, "choose", frame, REVEAL), cards.filter(withCard), 0, 1);
    const spliced = card !== undefined && withCard(card);
    if (!spliced) return [script, price];
    [script, price] = spliced;
    cards.splice(cards.indexOf(card), 1);
    showToAll(game, card);
    addToSpell(game, frame.entry, profileOf(game, card).spell.effects);
  }
}

const REVEAL: Effect = {
  kind: "reveal",
  what: { kind: "choose", filter: { zone: "hand", keywords: ["splice"] }, upTo: true },
};
