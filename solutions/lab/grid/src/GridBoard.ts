import type { Board } from "../../src/Board";
import { checkForWin, mark, MARKED, NO_WIN } from "./Bingo";

export class GridBoard implements Board {
  private readonly card: number[][];

  constructor(numbers: number[][]) {
    this.card = numbers.map((row) => [...row]);
  }

  call(ball: number): void {
    mark(this.card, ball);
  }

  isMarked(row: number, column: number): boolean {
    return this.card[row][column] === MARKED;
  }

  hasWon(): boolean {
    return checkForWin(this.card) !== NO_WIN;
  }
}
