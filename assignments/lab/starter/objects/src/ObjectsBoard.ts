// Task 4. The handout explains it. Replace each `throw` line with your own code.
import type { Board } from "../../src/Board";
import { Card } from "./Card";
import { Player } from "./Player";

export class ObjectsBoard implements Board {
  // Declare your fields here.

  /** `numbers` belongs to the caller, so do not change it. */
  constructor(numbers: number[][]) {
    throw new Error("Task 4: write the ObjectsBoard constructor");
  }

  call(ball: number): void {
    throw new Error("Task 4: write ObjectsBoard's call");
  }

  isMarked(row: number, column: number): boolean {
    throw new Error("Task 4: write ObjectsBoard's isMarked");
  }

  hasWon(): boolean {
    throw new Error("Task 4: write ObjectsBoard's hasWon");
  }
}
