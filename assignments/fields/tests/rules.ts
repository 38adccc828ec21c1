// The rules of this assignment's game. Every check takes them from here.
import { ALL_CELLS, LINES, numbersForColumn, range, RULES } from "@bingo-kit/core";

export const BALLS = range(1, 75);
export const DRAWS = 25;
export const WINNING_LINES = LINES;

/** For each field, in row order: the numbers of its column. */
export const RANGES = ALL_CELLS.map(([, column]) => numbersForColumn(RULES["75-ball"], column));
