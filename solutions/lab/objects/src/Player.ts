import { Card, SIZE } from "./Card";

export class Player {
  private readonly name: string;
  private readonly cards: Card[];

  constructor(name: string, cards: Card[]) {
    this.name = name;
    this.cards = cards;
  }

  getName(): string {
    return this.name;
  }

  getCards(): Card[] {
    return this.cards;
  }

  markNumber(number: number): void {
    for (const card of this.cards) {
      card.markNumber(number);
    }
  }

  isWinner(): boolean {
    for (const card of this.cards) {
      if (hasCorners(card)) {
        return true;
      }
      for (let row = 0; row < SIZE; row++) {
        if (isRowFull(card, row)) {
          return true;
        }
      }
    }
    return false;
  }
}

function isRowFull(card: Card, row: number): boolean {
  for (let column = 0; column < SIZE; column++) {
    if (!card.isMarked(row, column)) {
      return false;
    }
  }
  return true;
}

function hasCorners(card: Card): boolean {
  const last = SIZE - 1;
  return (
    card.isMarked(0, 0) &&
    card.isMarked(0, last) &&
    card.isMarked(last, 0) &&
    card.isMarked(last, last)
  );
}
