// The rules of this assignment's game. Every check takes them from here.
import { ALL_CELLS, linesOfKind, type Card } from "@bingo-kit/core";

export const HIGHEST_NUMBER = 90;
export const WINNING_PATTERNS = linesOfKind("row");

/** 25 booleans, in row order. */
export function isWin(marks: readonly unknown[]): boolean {
  return WINNING_PATTERNS.some((cells) => cells.every(([row, column]) => marks[row * 5 + column]));
}

export function marksAfter(card: Card, calls: readonly number[]): boolean[] {
  return ALL_CELLS.map(([row, column]) => calls.includes(card[row][column]));
}

export function hasWon(cards: readonly Card[], calls: readonly number[]): boolean {
  return cards.some((card) => isWin(marksAfter(card, calls)));
}
