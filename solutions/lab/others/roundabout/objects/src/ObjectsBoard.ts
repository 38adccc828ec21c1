// It plays through a whole Bingo game, which asks isWinner.
import type { Board } from "../../src/Board";
import { Bingo } from "./Bingo";
import { Card } from "./Card";
import { Player } from "./Player";

export class ObjectsBoard implements Board {
  readonly #card: Card;
  readonly #game: Bingo;
  #winners = "";

  constructor(numbers: number[][]) {
    this.#card = new Card(numbers);
    this.#game = new Bingo([new Player("Ada", [this.#card])]);
  }

  call(ball: number): void {
    this.#winners = this.#game.play(ball);
  }

  isMarked(row: number, column: number): boolean {
    return this.#card.isMarked(row, column);
  }

  hasWon(): boolean {
    return this.#winners !== "";
  }
}
