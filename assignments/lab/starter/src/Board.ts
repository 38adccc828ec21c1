// Given. You do not need to change this file.

export interface Board {
  /** Marks the ball, if it is on the card. */
  call(ball: number): void;
  /** Rows and columns start at 0. */
  isMarked(row: number, column: number): boolean;
  /** A row, a column, a diagonal or the four corners. */
  hasWon(): boolean;
}

/** A function that makes a new board from five rows of five numbers. */
export type MakeBoard = (numbers: number[][]) => Board;
