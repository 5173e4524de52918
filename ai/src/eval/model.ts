import { FEATURES, type Feature, INPUTS } from "./features.ts";

type ByFeature<Value> = Readonly<Record<Feature, Value>>;

/** One layer of rectified units. Each list has a number for each unit, and a feature that is left out has no effect. */
export interface Network {
  readonly bias: readonly number[];
  /** What each unit adds to the log-odds of the player whose attack is next. */
  readonly output: readonly number[];
  readonly mover: Partial<ByFeature<readonly number[]>>;
  readonly waiter: Partial<ByFeature<readonly number[]>>;
}

export interface Evaluator {
  /** What a lead in each feature adds to the log-odds of winning. One that is left out adds nothing. */
  readonly evaluator: Partial<ByFeature<number>>;
  /** Adds what depends on several features at once. */
  readonly network: Network | null;
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const byFeature = <Value>(make: (index: number) => Value): ByFeature<Value> =>
  Object.fromEntries(FEATURES.map((name, index) => [name, make(index)])) as ByFeature<Value>;

/** An evaluator as flat numbers. */
export class Model {
  /** The four parts below are views of it. */
  readonly numbers: Float64Array;
  readonly linear: Float64Array;
  readonly bias: Float64Array;
  readonly output: Float64Array;
  /** A row of `INPUTS` for each unit. */
  readonly rows: Float64Array;
  /** The units' values in the last evaluation. */
  readonly activity: Float64Array;

  constructor(readonly units: number) {
    const { length } = FEATURES;
    this.numbers = new Float64Array(length + units * (2 + INPUTS));
    this.linear = this.numbers.subarray(0, length);
    this.bias = this.numbers.subarray(length, length + units);
    this.output = this.numbers.subarray(length + units, length + 2 * units);
    this.rows = this.numbers.subarray(length + 2 * units);
    this.activity = new Float64Array(units);
  }

  static of({ evaluator, network }: Evaluator): Model {
    const model = new Model(network?.bias.length ?? 0);
    model.linear.set(FEATURES.map((name) => evaluator[name] ?? 0));
    if (network === null) return model;
    model.bias.set(network.bias);
    model.output.set(network.output);
    const columns = [network.mover, network.waiter].flatMap((side) => FEATURES.map((name) => side[name]));
    for (let unit = 0; unit < model.units; unit++)
      model.rows.set(
        columns.map((column) => column?.[unit] ?? 0),
        unit * INPUTS,
      );
    return model;
  }

  /** The chance that the player whose attack is next wins. */
  chance(inputs: Float64Array): number {
    const { linear, rows } = this;
    let logOdds = 0;
    for (let index = 0; index < linear.length; index++)
      logOdds += (linear[index] as number) * ((inputs[index] as number) - (inputs[index + linear.length] as number));
    for (let unit = 0, at = 0; unit < this.units; unit++) {
      // Two sums, so that neither addition waits for the other.
      let even = this.bias[unit] as number;
      let odd = 0;
      for (let index = 0; index < INPUTS; index += 2, at += 2) {
        even += (rows[at] as number) * (inputs[index] as number);
        odd += (rows[at + 1] as number) * (inputs[index + 1] as number);
      }
      const activity = Math.max(0, even + odd);
      this.activity[unit] = activity;
      logOdds += activity * (this.output[unit] as number);
    }
    return logistic(logOdds);
  }
}
