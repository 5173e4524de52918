/** Which of the rarer ways to cast and pay a game's cards bring, so that other games never look for them. */
export class CastingFlags {
  /** A cost can be met with fewer mana than it has coloured symbols, or with mana that the usual supply leaves out. */
  bendsMana = false;
  countsManaSpent = false;
  remembersCasts = false;
  usesSnow = false;
  grantsFlash = false;
  showsTopCards = false;
  changesAbilityCosts = false;
  /** Some ability can be activated by a player who does not control it. */
  sharesAbilities = false;

  register({ kind, keyword, mana, manaCost, only, activator, byManaCost }: Record<string, unknown>): void {
    if (keyword === "convoke" || only || byManaCost || (kind === "costChange" && mana)) this.bendsMana = true;
    if (kind === "manaSpent") this.countsManaSpent = true;
    if (`${mana}${manaCost}`.includes("{S}")) this.usesSnow = true;
    if (kind === "wasCast") this.remembersCasts = true;
    if (kind === "asThoughFlash") this.grantsFlash = true;
    if (kind === "showTopCard") this.showsTopCards = true;
    if (kind === "abilityCostChange") this.changesAbilityCosts = true;
    if (activator) this.sharesAbilities = true;
  }
}
