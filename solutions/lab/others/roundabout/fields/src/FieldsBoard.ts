// It builds the names of the getters and setters, and marks the card itself.
import type { Board } from "../../src/Board";
import { BingoCard } from "./BingoCard";

export class FieldsBoard implements Board {
  readonly #card = new BingoCard();

  constructor(numbers: number[][]) {
    numbers.forEach((cells, row) => {
      cells.forEach((number, column) => this.use("set", row, column, number));
    });
  }

  call(ball: number): void {
    const column = Math.floor((ball - 1) / 15);
    for (let row = 0; row < 5; row++) {
      if (this.use("get", row, column) === ball) this.use("set", row, column, 0);
    }
  }

  isMarked(row: number, column: number): boolean {
    return this.use("get", row, column) === 0;
  }

  hasWon(): boolean {
    return this.#card.gotBingo();
  }

  private use(verb: string, row: number, column: number, value?: number): unknown {
    return Reflect.get(this.#card, `${verb}${"bingo"[column]}Num${row + 1}`).call(
      this.#card,
      value,
    );
  }
}
