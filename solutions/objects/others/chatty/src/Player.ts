import { Card } from "./Card";

export class Player {
  public name = "";
  public cards: Card[] = [];

  public constructor(name: string, cards: Card[]) {
    this.name = name;
    this.cards.push(...cards);
  }

  public getName(): string {
    return this.name;
  }

  public getCards(): Card[] {
    return this.cards;
  }

  public markNumber(number: number): void {
    for (const card of this.cards) card.markNumber(number);
  }

  public isWinner(): boolean {
    for (const card of this.cards) {
      rows: for (let row = 4; row >= 0; row--) {
        for (let column = 0; column < 5; column++) {
          if (!card.isMarked(row, column)) continue rows;
        }
        console.log(this.name, "has row", row);
        return true;
      }
    }
    return false;
  }
}
