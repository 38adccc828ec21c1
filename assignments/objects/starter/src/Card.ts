// Task 1. The handout explains it. Replace each `throw` line with your own code.

export class Card {
  // Declare your fields here. What must a card remember?

  /** `numbers` is five rows of five numbers. It belongs to the caller, so do not change it. */
  constructor(numbers: number[][]) {
    throw new Error("Task 1: write the Card constructor");
  }

  /** Rows and columns start at 0. A marked cell still has its number. */
  getNumber(row: number, column: number): number {
    throw new Error("Task 1: write getNumber");
  }

  isMarked(row: number, column: number): boolean {
    throw new Error("Task 1: write isMarked");
  }

  /** Marks every cell that holds the number. */
  markNumber(number: number): void {
    throw new Error("Task 1: write Card's markNumber");
  }
}
