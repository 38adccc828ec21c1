// The rules of this assignment's game. Every check takes them from here.
import { ALL_CELLS, linesOfKind, type Card, type Cell, type Entry } from "@bingo-kit/core";

export const HIGHEST_NUMBER = 90;
export const WINNING_PATTERNS = linesOfKind("row");

export function numbersAt(card: Card, cells: readonly Cell[]): number[] {
  return cells.map(([row, column]) => card[row][column]);
}

/** Whether each of the 25 cells is marked, row by row. */
export function marksAfter(card: Card, calls: readonly number[]): boolean[] {
  return numbersAt(card, ALL_CELLS).map((number) => calls.includes(number));
}

export function isWin(marks: readonly unknown[]): boolean {
  return WINNING_PATTERNS.some((cells) => cells.every(([row, column]) => marks[row * 5 + column]));
}

export function hasWon(cards: readonly Card[], calls: readonly number[]): boolean {
  return cards.some((card) => isWin(marksAfter(card, calls)));
}

/** The winners' names, in the order in which the players were given. */
export function winnersAfter(players: readonly Entry[], calls: readonly number[]): string[] {
  return players.filter(({ cards }) => hasWon(cards, calls)).map(({ name }) => name);
}
