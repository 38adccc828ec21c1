import { Card } from "./Card.ts";

const FIVE = [0, 1, 2, 3, 4];

export class Player {
  constructor(
    readonly name: string,
    readonly cards: Card[],
  ) {}

  getName = (): string => this.name;

  getCards = (): Card[] => this.cards.slice();

  markNumber = (number: number): void => {
    for (const { markNumber } of this.cards) markNumber(number);
  };

  isWinner = (): boolean =>
    this.cards.some((card) =>
      FIVE.some((row) => FIVE.every((column) => card.isMarked(row, column))),
    );
}
