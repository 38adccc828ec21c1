import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const LARGEST = 2 ** 30;

/** Random choices that the same seed makes again. */
export class Chance {
  private readonly random;

  constructor(seed: number) {
    this.random = mersenne(seed);
  }

  between(least: number, most: number): number {
    return uniformInt(this.random, least, most);
  }

  seed(): number {
    return this.between(0, LARGEST);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, place: this.between(0, LARGEST) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }
}
