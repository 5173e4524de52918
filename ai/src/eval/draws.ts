import { firstIn, type Game, NONE, nextAfter, profileOf, type Seat, Type, Zone } from "stackwise/engine";
import { sketchOf } from "./leanings.ts";

/** A hidden card, and a library's first card, so that an empty one has an average too. */
const TYPICAL = { land: 0.4, creature: 0.33, answer: 0.12, burn: 0.2, worth: 3.3, mana: 1.7 };

/** What ten cards from a library hold on average. It tells what kind of game a player's deck wants. */
export class Draws {
  lands = 0;
  creatures = 0;
  answers = 0;
  burn = 0;
  worth = 0;
  mana = 0;

  constructor(game: Game, seat: Seat) {
    let cards = 1;
    let unknown = 1;
    for (let id = firstIn(game, seat, Zone.Library); id !== NONE; id = nextAfter(game, id), cards++) {
      const profile = profileOf(game, id);
      if (profile.types & Type.Unknown) unknown++;
      else if (profile.types & Type.Land) this.lands++;
      else {
        const { creature, answer, burn, worth } = sketchOf(profile);
        this.creatures += creature;
        this.answers += answer;
        this.burn += burn;
        this.worth += worth;
        this.mana += profile.manaCost.value;
      }
    }
    const inTen = (known: number, typical: number) => (10 * (known + unknown * typical)) / cards;
    this.lands = inTen(this.lands, TYPICAL.land);
    this.creatures = inTen(this.creatures, TYPICAL.creature);
    this.answers = inTen(this.answers, TYPICAL.answer);
    this.burn = inTen(this.burn, TYPICAL.burn);
    this.worth = inTen(this.worth, TYPICAL.worth);
    this.mana = inTen(this.mana, TYPICAL.mana);
  }
}
