import {
  CENTRE,
  SIZE,
  type Card as Numbers,
  type Line,
  type Marks,
  type Rules,
} from "@bingo-kit/core";

export class Card {
  private readonly numbers: Numbers;
  private readonly marked: boolean[][];

  constructor(numbers: Numbers, rules: Rules) {
    this.numbers = numbers.map((row) => [...row]);
    this.marked = numbers.map((row) => row.map(() => false));
    this.marked[CENTRE][CENTRE] = rules.freeCentre;
  }

  markNumber(ball: number): void {
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        if (this.numbers[row][column] === ball) {
          this.marked[row][column] = true;
        }
      }
    }
  }

  completeLines(): Line[] {
    const lines: Line[] = [];
    for (let index = 0; index < SIZE; index++) {
      if (this.marked[index].every((isMarked) => isMarked)) {
        lines.push({ kind: "row", index });
      }
    }
    for (let index = 0; index < SIZE; index++) {
      if (this.marked.every((row) => row[index])) {
        lines.push({ kind: "column", index });
      }
    }
    if (this.marked.every((row, step) => row[step])) {
      lines.push({ kind: "diagonal", index: 0 });
    }
    if (this.marked.every((row, step) => row[SIZE - 1 - step])) {
      lines.push({ kind: "diagonal", index: 1 });
    }
    return lines;
  }

  getMarks(): Marks {
    return this.marked.map((row) => [...row]);
  }
}
