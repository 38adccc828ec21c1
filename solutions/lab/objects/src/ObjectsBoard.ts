import type { Board } from "../../src/Board";
import { Card } from "./Card";
import { Player } from "./Player";

export class ObjectsBoard implements Board {
  private readonly card: Card;
  private readonly player: Player;

  constructor(numbers: number[][]) {
    this.card = new Card(numbers);
    this.player = new Player("You", [this.card]);
  }

  call(ball: number): void {
    this.player.markNumber(ball);
  }

  isMarked(row: number, column: number): boolean {
    return this.card.isMarked(row, column);
  }

  hasWon(): boolean {
    return this.player.isWinner();
  }
}
