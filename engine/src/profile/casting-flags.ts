import { mentions } from "../card/index.ts";
import { GRANTED_TO_SPELLS } from "../card/vocabulary.ts";
import type { Node } from "../card/walk.ts";

/** Which of the rarer ways to cast and pay a game's cards bring, so that other games never look for them. */
export class CastingFlags {
  /** A cost can be met with fewer mana than it has coloured symbols. */
  bendsMana = false;
  /** Something other than the spell or ability itself can lower a cost, or help to pay it. */
  changesCosts = false;
  hasConditionalMana = false;
  countsManaSpent = false;
  remembersCasts = false;
  countsActivations = false;
  /** Floating mana must remember where it came from. */
  asksManaSource = false;
  grantsToSpells = false;
  awaitsNextSpell = false;
  splices = false;
  grantsFlash = false;
  showsTopCards = false;
  changesAbilityCosts = false;
  /** Some ability can be activated by a player who does not control it. */
  sharesAbilities = false;

  register(node: Node): void {
    const { kind, keyword, mana, manaCost } = node;
    if (node.byManaCost || node.anyMana || (mana && "amount" in node)) this.bendsMana = true;
    if (kind === "gain" && mentions(node, "convoke")) this.bendsMana = true;
    if (kind === "manaSpent" || kind === "lifeForMana" || Object.values(node).includes("convokers"))
      this.countsManaSpent = true;
    if (kind === "activated" && node.condition && mentions(node, "addMana")) this.hasConditionalMana = true;
    if (kind === "activations") this.countsActivations = true;
    if (`${mana}${manaCost}`.includes("{S}") || (kind === "manaSpent" && node.from)) this.asksManaSource = true;
    if (kind === "anyManaPays") this.bendsMana = true;
    if (kind === "wasCast") this.remembersCasts = true;
    if (kind === "asThoughFlash") this.grantsFlash = true;
    if (kind === "showTopCard") this.showsTopCards = true;
    if (kind === "abilityCostChange") this.changesAbilityCosts = true;
    if (kind === "gain" && GRANTED_TO_SPELLS.some((name) => mentions(node, name))) this.grantsToSpells = true;
    if (kind === "costChange" || this.changesAbilityCosts || this.grantsToSpells) this.changesCosts = true;
    if (node.duration === "nextSpell") this.awaitsNextSpell = true;
    if (keyword === "splice") this.splices = true;
    if (node.activator) this.sharesAbilities = true;
  }
}
