const SIZE = 5;

export class Card {
  private readonly numbers: number[][];
  private readonly marks: boolean[][];

  constructor(numbers: number[][]) {
    // Every row is copied, so the caller cannot change this card later.
    this.numbers = numbers.map((row) => [...row]);
    this.marks = numbers.map((row) => row.map(() => false));
  }

  getNumber(row: number, column: number): number {
    return this.numbers[row][column];
  }

  isMarked(row: number, column: number): boolean {
    return this.marks[row][column];
  }

  markNumber(number: number): void {
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        if (this.numbers[row][column] === number) {
          this.marks[row][column] = true;
        }
      }
    }
  }

  /** The card has the marks, so it is the card that knows what wins. */
  hasWon(): boolean {
    for (let row = 0; row < SIZE; row++) {
      if (this.isRowFull(row)) {
        return true;
      }
    }
    return false;
  }

  private isRowFull(row: number): boolean {
    for (let column = 0; column < SIZE; column++) {
      if (!this.isMarked(row, column)) {
        return false;
      }
    }
    return true;
  }
}
