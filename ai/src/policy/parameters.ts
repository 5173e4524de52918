/** A number that steers the policy, with the bounds within which a tuner may move it. */
export interface ParameterRange {
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

const range = (value: number, min: number, max: number): ParameterRange => ({ value, min, max });

/** Worth is in points: a 2/2 with no abilities is about four. */
export const PARAMETERS = {
  /** A creature, and each point of its power and toughness. */
  body: range(1, 0, 3),
  power: range(0.9, 0.4, 1.6),
  toughness: range(0.55, 0.2, 1.2),
  /** What evasion adds to each point of power. */
  evasion: range(0.4, 0, 1),
  /** Scales what keywords and other abilities add to a permanent. */
  abilities: range(1, 0.3, 2),
  loyalty: range(0.9, 0.3, 2),
  /** Scales the worth of lands. */
  land: range(1, 0.4, 2),
  /** Any other lasting source of mana is worth this share of a land. */
  ramp: range(0.5, 0, 1.5),
  /** Life is worth this times its logarithm. */
  life: range(9, 3, 24),
  /** A card in hand about which nothing is known. */
  card: range(2.6, 1, 5),
  /** Scales the points of what a masked copy cannot show, such as a search or an emblem. */
  unseen: range(1, 0.3, 2),
  /** What each mana spent adds to a move, since mana that is not spent is lost. */
  tempo: range(0, -0.3, 0.8),
  /** What removal, a counter or a trick is worth unspent, and so the least that it is spent on. */
  holdRemoval: range(3.2, 0.5, 6),
  holdCounter: range(2.5, 0.5, 6),
  holdTrick: range(2.2, 0.5, 5),
  /** Each further card held for a better moment is worth this share of the one before. */
  holdDecay: range(0.7, 0.3, 1),
  /** What leaving mana up for a counter is worth. */
  openMana: range(2, 0, 6),
  /** What an instant must gain to be cast while there is still a later chance. */
  patience: range(0.5, 0, 3),
  /** How much of the damage that a block stops counts, while the attack is not lethal. */
  blockForLife: range(0.7, 0.2, 1.5),
  /** How much the damage that an attack deals counts. */
  aggression: range(1.25, 0.5, 2.5),
  /** How much the next attack counts against this one. */
  swingBack: range(0.7, 0, 1.2),
  /** How much the attack after that counts for it. */
  followUp: range(0.3, 0, 1),
  /** An attack next turn that no block survives. */
  lethalThreat: range(40, 10, 100),
  /** The spread of the noise that `playout` adds to the worth of a move. */
  noise: range(0.6, 0, 3),
} as const;

export type Parameter = keyof typeof PARAMETERS;
export type Parameters = Readonly<Record<Parameter, number>>;

/** The evaluator's features are measured with these, so that tuning the policy does not change what they mean. */
export const HAND_SET_POLICY = Object.fromEntries(
  Object.entries(PARAMETERS).map(([name, { value }]) => [name, value]),
) as Parameters;
