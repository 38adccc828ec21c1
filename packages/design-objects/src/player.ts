import type { Marks, Rules, Win } from "@bingo-kit/core";
import type { Card } from "./card.ts";

export class Player {
  private readonly name: string;
  private readonly cards: readonly Card[];

  constructor(name: string, cards: readonly Card[]) {
    this.name = name;
    this.cards = cards;
  }

  markNumber(ball: number): void {
    for (const card of this.cards) {
      card.markNumber(ball);
    }
  }

  wins(rules: Rules): Win[] {
    const wins: Win[] = [];
    for (const [index, card] of this.cards.entries()) {
      const lines = card.completeLines().filter(({ kind }) => rules.lines.includes(kind));
      if (lines.length > 0) {
        wins.push({ player: this.name, card: index, lines });
      }
    }
    return wins;
  }

  getMarks(card: number): Marks {
    return this.cards[card].getMarks();
  }
}
