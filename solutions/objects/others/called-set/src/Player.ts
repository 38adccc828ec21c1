import type { Card } from "./Card.js";

export class Player {
  readonly #name: string;
  readonly #cards: Card[];

  constructor(name: string, cards: Card[]) {
    this.#name = name;
    this.#cards = [...cards];
  }

  getName(): string {
    return this.#name;
  }

  getCards(): Card[] {
    return [...this.#cards];
  }

  markNumber(number: number): void {
    this.#cards.forEach((card) => card.markNumber(number));
  }

  isWinner(): boolean {
    return this.#cards.some((card) => card.hasFullRow());
  }
}
