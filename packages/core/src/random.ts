import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** Gives a whole number from 0 to bound - 1. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** The whole numbers from first to last, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = random(last + 1);
    [result[last], result[chosen]] = [result[chosen], result[last]];
  }
  return result;
}
