import { randomCard, RULES, seededRandom, type Card } from "@bingo-kit/core";
import type { Context, Handle } from "@bingo-kit/grader/checks";

export const SAMPLE: Card = [
  [12, 28, 31, 49, 66],
  [3, 26, 45, 53, 75],
  [10, 17, 33, 59, 67],
  [7, 19, 42, 55, 74],
  [2, 23, 37, 46, 70],
];

export function bingo({ program }: Context): Handle {
  return program.load("src/Bingo.ts");
}

/** Gives a new unmarked card at each call. */
export function cardSource(seed: number): () => Card {
  const random = seededRandom(seed);
  return () => randomCard(RULES["75-ball"], random);
}

export function isNumberList(value: unknown): value is number[] {
  return Array.isArray(value) && Array.from(value).every((item) => typeof item === "number");
}

export function isCard(value: unknown): value is Card {
  const isRow = (row: unknown): boolean => isNumberList(row) && row.length === 5;
  return Array.isArray(value) && value.length === 5 && Array.from(value).every(isRow);
}

export function isSameCard(value: unknown, card: Card): boolean {
  return isCard(value) && value.join() === card.join();
}
