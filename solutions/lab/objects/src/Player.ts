import { Card } from "./Card";

export class Player {
  private readonly name: string;
  private readonly cards: Card[];

  constructor(name: string, cards: Card[]) {
    this.name = name;
    this.cards = [...cards];
  }

  getName(): string {
    return this.name;
  }

  /** The same cards in a new array, so the caller cannot add to them or take one away. */
  getCards(): Card[] {
    return [...this.cards];
  }

  markNumber(number: number): void {
    for (const card of this.cards) {
      card.markNumber(number);
    }
  }

  isWinner(): boolean {
    for (const card of this.cards) {
      if (card.hasWon()) {
        return true;
      }
    }
    return false;
  }
}
