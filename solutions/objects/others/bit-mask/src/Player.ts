import type { Card } from "./Card";

export class Player {
  private readonly details: { name: string; cards: Card[] };

  constructor(name: string, cards: Card[]) {
    this.details = { name, cards };
  }

  getName(): string {
    return this.details.name;
  }

  getCards(): Card[] {
    return Array.from(this.details.cards);
  }

  markNumber(number: number): void {
    for (const card of this.getCards()) card.markNumber(number);
  }

  isWinner(): boolean {
    return this.getCards().findIndex((card) => card.hasFullRow) >= 0;
  }
}
