// The one game that all three boards play.
import {
  ALL_CELLS,
  covers,
  linesOfKind,
  numbersForColumn,
  RULES,
  SIZE,
  type Card,
  type Cell,
} from "@bingo-kit/core";

export const GAME = RULES["75-ball"];

export type Pattern = readonly Cell[];

export const ROWS = linesOfKind("row");
export const COLUMNS = linesOfKind("column");
export const DIAGONALS = linesOfKind("diagonal");
// prettier-ignore
export const CORNERS: Pattern = [[0, 0], [0, 4], [4, 0], [4, 4]];
export const PATTERNS: Pattern[] = [...ROWS, ...COLUMNS, ...DIAGONALS, CORNERS];

export function isWin(marks: readonly Cell[]): boolean {
  return PATTERNS.some((pattern) => covers(marks, pattern));
}

/** The cells that are marked once these balls have been called. */
export function marksAfter(card: Card, balls: readonly number[]): Cell[] {
  return ALL_CELLS.filter(([row, column]) => balls.includes(card[row][column]));
}

export function ballsIn(card: Card, cells: readonly Cell[]): number[] {
  return cells.map(([row, column]) => card[row][column]);
}

export function isLegalCard(value: unknown): value is Card {
  const isFive = (list: unknown): boolean => Array.isArray(list) && list.length === SIZE;
  if (!isFive(value) || !Array.from(value as unknown[]).every(isFive)) return false;
  const card = value as Card;
  const isInRange = ([row, column]: Cell): boolean =>
    numbersForColumn(GAME, column).includes(card[row][column]);
  return ALL_CELLS.every(isInRange) && new Set(card.flat()).size === ALL_CELLS.length;
}
