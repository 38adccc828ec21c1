// Makes the cards and calls of generated games.
import { range, seededRandom, shuffled, type Card, type Cell, type Random } from "@bingo-kit/core";
import { hasWon, HIGHEST_NUMBER, numbersAt, WINNING_PATTERNS } from "./rules.ts";

export class Dealer {
  /** Three cards of 25 different numbers, with none in common. The first has the lowest and the highest. */
  readonly plainCards: Card[];
  private readonly random: Random;

  constructor({ seed }: { seed: number }) {
    this.random = seededRandom(seed);
    const numbers = [1, HIGHEST_NUMBER, ...this.shuffled(range(2, HIGHEST_NUMBER - 1))];
    this.plainCards = range(0, 2).map((card) =>
      cardOf((cell) => numbers[(25 * card + cell) % numbers.length]),
    );
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return shuffled(items, this.random);
  }

  /** It has about two of each number. */
  cardWithRepeats(): Card {
    const numbers = this.shuffled(this.plainCards.flat(2)).slice(0, 14);
    return cardOf(() => this.pick(numbers));
  }

  /** Each number of one of the card's winning patterns once, in any order. */
  callsThatWin(card: Card, cells = this.pick(WINNING_PATTERNS)): number[] {
    return this.shuffled([...new Set(numbersAt(card, cells))]);
  }

  /** As many of the cards' numbers as can be called without a win. */
  callsShortOfAWin(cards: readonly Card[]): number[] {
    const calls: number[] = [];
    for (const number of this.shuffled([...new Set(cards.flat(2))]))
      if (!hasWon(cards, [...calls, number])) calls.push(number);
    return calls;
  }

  /** Every number that is on none of the cards. */
  callsThatMiss(cards: readonly Card[]): number[] {
    const held = cards.flat(2);
    return this.shuffled(range(1, HIGHEST_NUMBER).filter((number) => !held.includes(number)));
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random(items.length)];
  }
}

/** The card with `number` in each of these cells. */
export function withNumberIn(card: Card, cells: readonly Cell[], number: number): Card {
  const copy = card.map((row) => [...row]);
  for (const [row, column] of cells) copy[row][column] = number;
  return copy;
}

function cardOf(numberIn: (cell: number) => number): Card {
  return range(0, 4).map((row) => range(5 * row, 5 * row + 4).map(numberIn));
}
