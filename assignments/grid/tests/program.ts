import type { Card } from "@bingo-kit/core";
import type { Context, Handle } from "@bingo-kit/grader/checks";

export function bingo({ program }: Context): Handle {
  return program.load("src/Bingo.ts");
}

export function isNumberList(value: unknown): value is number[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    Array.from(value).every((item) => typeof item === "number")
  );
}

export function isCard(value: unknown): value is Card {
  const isRow = (row: unknown): boolean => isNumberList(row) && row.length === 5;
  return Array.isArray(value) && value.length === 5 && Array.from(value).every(isRow);
}

export function isSameCard(value: unknown, card: Card): boolean {
  return isCard(value) && value.join() === card.join();
}
