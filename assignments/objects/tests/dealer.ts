// Makes the cards and calls of generated games, and draws them for a message.
import {
  drawCard,
  range,
  seededRandom,
  shuffled,
  type Card,
  type Cell,
  type Random,
} from "@bingo-kit/core";
import { hasWon, HIGHEST_NUMBER, WINNING_PATTERNS } from "./rules.ts";

export interface Seat {
  name: string;
  cards: readonly Card[];
}

export class Dealer {
  readonly random: Random;
  /** Three cards with few numbers in common, or none. The first has the lowest and the highest. */
  readonly cards: Card[];

  constructor({ seed }: { seed: number }) {
    this.random = seededRandom(seed);
    const numbers = [1, HIGHEST_NUMBER, ...this.shuffled(range(2, HIGHEST_NUMBER - 1))];
    this.cards = range(0, 2).map((card) =>
      cardOf((cell) => numbers[(25 * card + cell) % numbers.length]),
    );
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return shuffled(items, this.random);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random(items.length)];
  }

  /** It has about two of each number, and they are on the other cards too. */
  cardWithRepeats(): Card {
    const numbers = this.shuffled(this.cards.flat(2)).slice(0, 14);
    return cardOf(() => this.pick(numbers));
  }

  /** The numbers of one of the card's winning patterns, in any order. */
  winOn(card: Card, cells = this.pick(WINNING_PATTERNS)): number[] {
    return this.shuffled([...new Set(numbersAt(card, cells))]);
  }

  /** The calls, with others among them that may be any number or may have been called. */
  withNoise(calls: readonly number[], count: number): number[] {
    const noisy = [...calls];
    for (const turn of range(1, count)) {
      const at = 1 + this.random(noisy.length);
      noisy.splice(
        at,
        0,
        turn % 2 === 0 ? noisy[this.random(at)] : 1 + this.random(HIGHEST_NUMBER),
      );
    }
    return noisy;
  }

  /** As many of the cards' numbers as can be called without a win. */
  allButAWin(cards: readonly Card[]): number[] {
    const calls: number[] = [];
    for (const number of this.shuffled([...new Set(cards.flat(2))]))
      if (!hasWon(cards, [...calls, number])) calls.push(number);
    return calls;
  }
}

function cardOf(numberIn: (cell: number) => number): Card {
  return range(0, 4).map((row) => range(5 * row, 5 * row + 4).map(numberIn));
}

export function numbersAt(card: Card, cells: readonly Cell[]): number[] {
  return cells.map(([row, column]) => card[row][column]);
}

/** The card with X for each called number. This game has no B I N G O header. */
export function picture(card: Card, called: readonly number[] = []): string {
  const marks = card.map((row) => row.map((number) => called.includes(number)));
  return drawCard(card, marks).replace(/.*\n/, "");
}

/** The cards side by side, and the calls. */
export function describe(table: readonly Seat[], calls: readonly number[]): string {
  const columns = table.flatMap(({ name, cards }) =>
    cards.map((card) => [name, ...picture(card, calls).split("\n")]),
  );
  const lines = range(0, 5).map((line) =>
    columns
      .map((column) => column[line].padEnd(22))
      .join("")
      .trimEnd(),
  );
  const called =
    calls.length > 0 ? `numbers called: ${calls.join(" ")}` : "no number has been called";
  return [...lines.filter(Boolean), called].join("\n");
}

export function describeHand(cards: readonly Card[], calls: readonly number[]): string {
  return describe([{ name: "", cards }], calls);
}
