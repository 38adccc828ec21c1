export const SIZE = 5;

export class Card {
  private readonly numbers: number[][];
  private readonly marks: boolean[][];

  constructor(numbers: number[][]) {
    this.numbers = numbers;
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
}
