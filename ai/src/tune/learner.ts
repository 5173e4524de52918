import type { Random } from "stackwise/engine";
import { FEATURES, INPUTS } from "../eval/index.ts";
import { byFeature, type Evaluator, Model } from "../eval/model.ts";
import { resultFor, type SelfPlayGame } from "./self-play.ts";

/** All that a learner has learnt, as JSON. Its model reads inputs less `means`, divided by `spreads`. */
export interface LearnerState {
  units: number;
  means: number[];
  spreads: number[];
  numbers: number[];
  /** Adam's running means of the gradient and of its square, and how many steps they cover. */
  momentum: number[];
  power: number[];
  steps: number;
}

interface Example {
  inputs: Float64Array;
  target: number;
}

/** Keeps a rare feature from being blown up. */
const LEAST_SPREAD = 0.3;
const BATCH = 128;
const PASSES = 2;
const ADAM = { momentum: 0.9, power: 0.999, epsilon: 1e-8 };
const WEIGHT_DECAY = 0.03;
const DIGITS = 4;

const at = (numbers: ArrayLike<number>, index: number) => numbers[index] as number;
const rounded = (value: number) => Number(value.toPrecision(DIGITS));

/** Starts from the linear part of `start` and a new network, with the inputs scaled to suit `sample`. */
export function newLearner(start: Evaluator, units: number, sample: SelfPlayGame[], random: Random): LearnerState {
  const rows = sample.flatMap(({ turns }) => turns.map(({ inputs }) => inputs));
  const meanOf = (index: number, value: (amount: number) => number) =>
    rows.reduce((sum, row) => sum + value(at(row, index)) + value(at(row, index + FEATURES.length)), 0) /
    Math.max(1, 2 * rows.length);
  const means = FEATURES.map((_, index) => meanOf(index, (amount) => amount));
  const spreads = means.map((mean, index) =>
    Math.max(LEAST_SPREAD, Math.sqrt(meanOf(index, (amount) => (amount - mean) ** 2))),
  );
  const model = new Model(units);
  model.linear.set(FEATURES.map((name, index) => (start.evaluator[name] ?? 0) * at(spreads, index)));
  model.rows.set(model.rows.map(() => (2 * random.fraction() - 1) / Math.sqrt(INPUTS)));
  const zeros = new Array<number>(model.numbers.length).fill(0);
  return { units, means, spreads, numbers: [...model.numbers], momentum: zeros, power: zeros, steps: 0 };
}

/** Fits an evaluator by TD(λ) and Adam. */
export class Learner {
  private readonly model: Model;
  private readonly gradient: Model;
  private readonly momentum: Float64Array;
  private readonly power: Float64Array;
  private readonly means: Float64Array;
  private readonly spreads: Float64Array;
  private steps: number;

  constructor(private readonly first: LearnerState) {
    this.model = new Model(first.units);
    this.model.numbers.set(first.numbers);
    this.gradient = new Model(first.units);
    this.momentum = Float64Array.from(first.momentum);
    this.power = Float64Array.from(first.power);
    this.means = Float64Array.from([...first.means, ...first.means]);
    this.spreads = Float64Array.from([...first.spreads, ...first.spreads]);
    this.steps = first.steps;
  }

  get state(): LearnerState {
    const { first, model, momentum, power, steps } = this;
    return { ...first, numbers: [...model.numbers], momentum: [...momentum], power: [...power], steps };
  }

  /** The model, for inputs as they come. */
  get evaluator(): Evaluator {
    const { model, means, spreads } = this;
    const weight = (unit: number, input: number) => rounded(at(model.rows, unit * INPUTS + input) / at(spreads, input));
    const column = (input: number) => Array.from(model.bias, (_, unit) => weight(unit, input));
    const network = {
      bias: Array.from(model.bias, (bias, unit) =>
        rounded(means.reduce((sum, mean, input) => sum - mean * weight(unit, input), bias)),
      ),
      output: Array.from(model.output, rounded),
      mover: byFeature(column),
      waiter: byFeature((index) => column(index + FEATURES.length)),
    };
    const evaluator = byFeature((index) => rounded(at(model.linear, index) / at(spreads, index)));
    return { evaluator, network: model.units > 0 ? network : null };
  }

  learn(games: readonly SelfPlayGame[], lambda: number, rate: number, random: Random): void {
    const examples = games.flatMap((game) => this.examplesOf(game, lambda));
    for (let pass = 0; pass < PASSES; pass++) {
      for (const [index, example] of random.shuffle(examples).entries()) {
        this.addGradient(example);
        if ((index + 1) % BATCH === 0 || index === examples.length - 1) this.step(rate);
      }
    }
  }

  /** A turn's target is `lambda` of the next turn's target, and for the rest the model's view of that turn: less luck. */
  private examplesOf(game: SelfPlayGame, lambda: number): Example[] {
    let ahead = resultFor(game, 0);
    return game.turns.toReversed().map(({ mover, inputs: raw }) => {
      const inputs = new Float64Array(INPUTS);
      for (let index = 0; index < INPUTS; index++)
        inputs[index] = (at(raw, index) - at(this.means, index)) / at(this.spreads, index);
      const turned = (chance: number) => (mover === 0 ? chance : 1 - chance);
      const target = turned(ahead);
      ahead = lambda * ahead + (1 - lambda) * turned(this.model.chance(inputs));
      return { inputs, target };
    });
  }

  /** Of the log loss. */
  private addGradient({ inputs, target }: Example): void {
    const { model } = this;
    const { linear, output, bias, rows } = this.gradient;
    const error = model.chance(inputs) - target;
    for (let index = 0; index < linear.length; index++)
      linear[index] = at(linear, index) + error * (at(inputs, index) - at(inputs, index + linear.length));
    for (let unit = 0; unit < model.units; unit++) {
      if (model.activity[unit] === 0) continue;
      const blame = error * at(model.output, unit);
      output[unit] = at(output, unit) + error * at(model.activity, unit);
      bias[unit] = at(bias, unit) + blame;
      for (let input = 0, index = unit * INPUTS; input < INPUTS; input++, index++)
        rows[index] = at(rows, index) + blame * at(inputs, input);
    }
  }

  private step(rate: number): void {
    const { momentum, power } = this;
    const { numbers } = this.model;
    this.steps++;
    const size = (rate * Math.sqrt(1 - ADAM.power ** this.steps)) / (1 - ADAM.momentum ** this.steps);
    for (let index = 0; index < numbers.length; index++) {
      const slope = at(this.gradient.numbers, index) / BATCH;
      momentum[index] = ADAM.momentum * at(momentum, index) + (1 - ADAM.momentum) * slope;
      power[index] = ADAM.power * at(power, index) + (1 - ADAM.power) * slope * slope;
      const move = (size * at(momentum, index)) / (Math.sqrt(at(power, index)) + ADAM.epsilon);
      numbers[index] = at(numbers, index) * (1 - rate * WEIGHT_DECAY) - move;
    }
    this.gradient.numbers.fill(0);
  }
}
