/** One way of making a run's open choices: those along its path, and after that the first of each. */
export class Way {
  readonly path: readonly number[];
  /** The places on the path, from its last on, at which there was a further choice. */
  readonly #forks: number[] = [];
  #depth = 0;

  constructor(path: readonly number[] = []) {
    this.path = path;
  }

  /** Reads no more of `choices` than it needs. Gives undefined if there are none. */
  pick<Choice>(choices: Iterable<Choice>): Choice | undefined {
    const depth = this.#depth++;
    const wanted = this.path[depth] ?? 0;
    let picked: Choice | undefined;
    let index = 0;
    for (const choice of choices) {
      if (index++ <= wanted) picked = choice;
      else {
        if (depth >= this.path.length - 1) this.#forks.push(depth);
        break;
      }
    }
    return picked;
  }

  /** After a run: the ways that go one choice further at one place. */
  *neighbours(): Generator<Way> {
    for (const fork of this.#forks)
      yield new Way(Array.from({ length: fork + 1 }, (_, depth) => (this.path[depth] ?? 0) + Number(depth === fork)));
  }
}

/** Each way once, the nearest to the first choices first. Run a way before asking for the next. */
export function* eachWay(limit: number): Generator<Way> {
  const queue = [new Way()];
  for (const way of queue) {
    yield way;
    for (const next of way.neighbours()) {
      if (queue.length >= limit) break;
      queue.push(next);
    }
  }
}
