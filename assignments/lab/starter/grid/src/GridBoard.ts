// Task 2. The handout explains it. Replace each `throw` line with your own code.
import type { Board } from "../../src/Board";
import { checkForWin, NO_WIN } from "./Bingo";

export class GridBoard implements Board {
  // Declare your fields here.

  /** `numbers` belongs to the caller, so do not change it. */
  constructor(numbers: number[][]) {
    throw new Error("Task 2: write the GridBoard constructor");
  }

  call(ball: number): void {
    throw new Error("Task 2: write GridBoard's call");
  }

  isMarked(row: number, column: number): boolean {
    throw new Error("Task 2: write GridBoard's isMarked");
  }

  hasWon(): boolean {
    throw new Error("Task 2: write GridBoard's hasWon");
  }
}
