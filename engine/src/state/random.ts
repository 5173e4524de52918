/** A seeded random stream (sfc32) that can be copied and saved as four integers. */
export class Random {
  a = 0;
  b = 0;
  c = 0;
  d = 0;

  /** Streams of one seed with different `stream` numbers are unrelated. */
  constructor(seed = 0, stream = 0) {
    this.reseed(seed, stream);
  }

  reseed(seed: number, stream = 0): void {
    this.a = stream | 0;
    this.b = seed | 0;
    this.c = (seed / 2 ** 32) ^ 0x2545f491;
    this.d = 1;
    for (let i = 0; i < 15; i++) this.next();
  }

  copyFrom(other: Random): void {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.d = other.d;
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const result = (((this.a + this.b) | 0) + this.d) | 0;
    this.d = (this.d + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  /** In [0, 1). */
  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  /** An integer in [0, limit). */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** In place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last] as Item;
      items[last] = items[other] as Item;
      items[other] = item;
    }
    return items;
  }
}
