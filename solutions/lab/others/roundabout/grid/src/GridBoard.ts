// It makes a new array at each call, and asks for the win then.
import type { Board } from "../../src/Board";
import * as bingo from "./Bingo";

export class GridBoard implements Board {
  private kind: number = bingo.NO_WIN;

  constructor(private cells: number[][]) {}

  call = (ball: number): void => {
    this.cells = this.cells.map((row) => row.map((cell) => (cell === ball ? 0 : cell)));
    this.kind = bingo.checkForWin(this.cells);
  };

  isMarked = (row: number, column: number): boolean => !this.cells[row][column];

  hasWon = (): boolean => this.kind > 0;
}
