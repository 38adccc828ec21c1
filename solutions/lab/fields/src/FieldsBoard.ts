import type { Board } from "../../src/Board";
import { Bingo } from "./Bingo";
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
    Bingo.mark(this.card, ball);
  }

  isMarked(row: number, column: number): boolean {
    if (row === 0 && column === 0) return this.card.getbNum1() === 0;
    if (row === 0 && column === 1) return this.card.getiNum1() === 0;
    if (row === 0 && column === 2) return this.card.getnNum1() === 0;
    if (row === 0 && column === 3) return this.card.getgNum1() === 0;
    if (row === 0 && column === 4) return this.card.getoNum1() === 0;
    if (row === 1 && column === 0) return this.card.getbNum2() === 0;
    if (row === 1 && column === 1) return this.card.getiNum2() === 0;
    if (row === 1 && column === 2) return this.card.getnNum2() === 0;
    if (row === 1 && column === 3) return this.card.getgNum2() === 0;
    if (row === 1 && column === 4) return this.card.getoNum2() === 0;
    if (row === 2 && column === 0) return this.card.getbNum3() === 0;
    if (row === 2 && column === 1) return this.card.getiNum3() === 0;
    if (row === 2 && column === 2) return this.card.getnNum3() === 0;
    if (row === 2 && column === 3) return this.card.getgNum3() === 0;
    if (row === 2 && column === 4) return this.card.getoNum3() === 0;
    if (row === 3 && column === 0) return this.card.getbNum4() === 0;
    if (row === 3 && column === 1) return this.card.getiNum4() === 0;
    if (row === 3 && column === 2) return this.card.getnNum4() === 0;
    if (row === 3 && column === 3) return this.card.getgNum4() === 0;
    if (row === 3 && column === 4) return this.card.getoNum4() === 0;
    if (row === 4 && column === 0) return this.card.getbNum5() === 0;
    if (row === 4 && column === 1) return this.card.getiNum5() === 0;
    if (row === 4 && column === 2) return this.card.getnNum5() === 0;
    if (row === 4 && column === 3) return this.card.getgNum5() === 0;
    return this.card.getoNum5() === 0;
  }

  hasWon(): boolean {
    return this.card.gotBingo();
  }
}
