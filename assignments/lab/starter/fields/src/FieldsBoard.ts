// Task 3. The handout explains it. Replace each `throw` line with your own code.
import type { Board } from "../../src/Board";
import { BingoCard } from "./BingoCard";

export class FieldsBoard implements Board {
  private readonly card = new BingoCard();

  constructor(numbers: number[][]) {
    this.card.setbNum1(numbers[0][0]);
    this.card.setbNum2(numbers[1][0]);
    this.card.setbNum3(numbers[2][0]);
    this.card.setbNum4(numbers[3][0]);
    this.card.setbNum5(numbers[4][0]);

    this.card.setiNum1(numbers[0][1]);
    this.card.setiNum2(numbers[1][1]);
    this.card.setiNum3(numbers[2][1]);
    this.card.setiNum4(numbers[3][1]);
    this.card.setiNum5(numbers[4][1]);

    this.card.setnNum1(numbers[0][2]);
    this.card.setnNum2(numbers[1][2]);
    this.card.setnNum3(numbers[2][2]);
    this.card.setnNum4(numbers[3][2]);
    this.card.setnNum5(numbers[4][2]);

    this.card.setgNum1(numbers[0][3]);
    this.card.setgNum2(numbers[1][3]);
    this.card.setgNum3(numbers[2][3]);
    this.card.setgNum4(numbers[3][3]);
    this.card.setgNum5(numbers[4][3]);

    this.card.setoNum1(numbers[0][4]);
    this.card.setoNum2(numbers[1][4]);
    this.card.setoNum3(numbers[2][4]);
    this.card.setoNum4(numbers[3][4]);
    this.card.setoNum5(numbers[4][4]);
  }

  call(ball: number): void {
    throw new Error("Task 3: write FieldsBoard's call");
  }

  isMarked(row: number, column: number): boolean {
    throw new Error("Task 3: write FieldsBoard's isMarked");
  }

  hasWon(): boolean {
    throw new Error("Task 3: write FieldsBoard's hasWon");
  }
}
